package dev.granita.model;

import dev.granita.classfile.GuestApi;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A guest object with a hidden field for its counterpart in the VM: the {@link GuestClass} of a
 * {@code Class}, the frames of a {@code Throwable}. No guest can name or reach that field.
 */
public abstract class PeeredObject extends GuestObject {
  /** The boot classes whose instances have a peer. Each directly extends {@code Object}. */
  static final Set<String> CLASSES =
      Set.of(
          GuestApi.CONTINUATION,
          GuestApi.FOREIGN,
          "java/lang/Class",
          "java/lang/ClassLoader",
          "java/lang/Module",
          "java/lang/Thread",
          "java/lang/Throwable",
          "java/lang/invoke/MemberName",
          "java/lang/invoke/ResolvedMethodName",
          "java/lang/invoke/VarForm",
          "java/lang/invoke/VarHandle",
          "jdk/internal/vm/StackChunk",
          "java/lang/ref/Reference",
          "jdk/internal/reflect/ConstructorAccessorImpl",
          "jdk/internal/reflect/MethodAccessorImpl");

  private @Nullable Object peer;

  /** See {@link IdentityHashes}. */
  int restoredHash;

  protected PeeredObject() {}

  public static @Nullable Object peerOf(Object object) {
    return ((PeeredObject) object).peer;
  }

  public static void setPeer(Object object, @Nullable Object peer) {
    ((PeeredObject) object).peer = peer;
  }
}
