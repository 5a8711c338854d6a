package dev.granita.boot;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.source.Source;
import dev.granita.classfile.Kind;
import dev.granita.eval.Sources;
import dev.granita.interop.Bindings;
import dev.granita.interop.Border;
import dev.granita.interop.LanguageView;
import dev.granita.vm.HostInterface;
import dev.granita.vm.Jvm;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Wires one context's bindings to its boot. */
final class JdkHostInterface implements HostInterface {
  private final Admission admission;
  private final Border border;
  private final Sources sources;
  private final Bindings bindings;

  JdkHostInterface(Jvm jvm) {
    admission = new Admission(jvm);
    border = new Border(jvm, admission::admitVisitor);
    sources = new Sources(border);
    bindings = new Bindings(border, sources, new ProgramLauncher(jvm, admission));
  }

  @Override
  public Object bindings() {
    return bindings;
  }

  @Override
  public Object viewOf(Object value) {
    return new LanguageView(border, value);
  }

  @Override
  public Object toInterop(Kind kind, @Nullable Object value) {
    return border.toInterop(kind, value);
  }

  @Override
  public CallTarget parse(Source source, List<String> parameters) {
    return sources.parse(source, parameters);
  }

  @Override
  public void beforeClosing() {
    admission.finishTraining();
  }
}
