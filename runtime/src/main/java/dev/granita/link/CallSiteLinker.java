package dev.granita.link;

import dev.granita.model.InstanceClass;
import dev.granita.model.LinkedCall;
import java.lang.classfile.constantpool.InvokeDynamicEntry;
import org.jspecify.annotations.Nullable;

/** Links in the VM the {@code invokedynamic} sites whose bootstrap methods it knows. */
public interface CallSiteLinker {
  /** The linked site, or null to leave it to the JDK. */
  @Nullable LinkedCall link(InstanceClass caller, InvokeDynamicEntry site);
}
