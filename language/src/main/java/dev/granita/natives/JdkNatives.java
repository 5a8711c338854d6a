package dev.granita.natives;

import dev.granita.model.GuestMethod;
import dev.granita.vm.Jvm;
import dev.granita.vm.NativeMethod;
import dev.granita.vm.NativeRegistry;
import org.jspecify.annotations.Nullable;

/** The natives of one context, for classes of the boot and platform loaders. */
public final class JdkNatives implements NativeRegistry {
  private final NativeIndex index;

  public JdkNatives(Jvm jvm) {
    this.index = new NativeIndex(jvm);
  }

  @Override
  public @Nullable NativeMethod find(GuestMethod method) {
    NativeMethod found = index.find(method);
    return found == null && isJniSetUp(method) ? new NothingToSetUp() : found;
  }

  /** These bind C functions and cache JNI ids, and Granita has neither. */
  private static boolean isJniSetUp(GuestMethod method) {
    return method.isNative()
        && method.isStatic()
        && (method.name().equals("registerNatives") || method.name().equals("initIDs"))
        && method.descriptor().equals("()V");
  }

  private static final class NothingToSetUp implements NativeMethod {
    @Override
    public @Nullable Object call(@Nullable Object[] arguments) {
      return null;
    }
  }
}
