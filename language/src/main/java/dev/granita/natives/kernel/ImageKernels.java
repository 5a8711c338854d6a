package dev.granita.natives.kernel;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.call.Declined;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.Slot;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;
import org.jspecify.annotations.Nullable;

/** The search for a resource asks each of the JDK's modules in turn, before the class path. */
@Natives("jdk/internal/module/SystemModuleFinders$SystemModuleReader")
final class ImageKernels {
  private final Jvm jvm;
  private final Slot module;
  private final Slot closed;

  ImageKernels(Jvm jvm) {
    this.jvm = jvm;
    InstanceClass reader =
        jvm.classes().bootClass("jdk/internal/module/SystemModuleFinders$SystemModuleReader");
    module = reader.slot("module");
    closed = reader.slot("closed");
  }

  @Native(leaf = true)
  boolean containsImageLocation(GuestObject reader, @Nullable GuestObject name) {
    if (name == null || closed.getBoolean(reader)) {
      throw Declined.CALL;
    }
    return contains((GuestObject) module.getNonNull(reader), name);
  }

  @TruffleBoundary
  private boolean contains(GuestObject moduleName, GuestObject name) {
    return jvm.image().contains(jvm.strings().toHost(moduleName), jvm.strings().toHost(name));
  }
}
