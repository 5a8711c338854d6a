package dev.granita.vm;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.source.Source;
import dev.granita.model.InstanceClass;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the host, other languages and tools see of one context. */
public interface HostInterface {
  /** The top scope. */
  Object bindings();

  /** Shows a primitive or another language's value as a Java value. */
  Object viewOf(Object value);

  /** Compiles Java source text, in which the parameters are variables of type {@code Object}. */
  CallTarget parse(Source source, List<String> parameters);

  /** Does what is left to do while guest code can still run. A cancelled context skips this. */
  void beforeClosing();

  /** The evaluated source that declared a class, if one did. */
  @Nullable Source sourceOf(InstanceClass type);

  Inspection inspection();
}
