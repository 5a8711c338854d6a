package dev.granita.model;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import java.lang.classfile.Attributes;

/**
 * Which classes have a finalizer, and what their instances need for it. Other classes pay nothing.
 */
public final class Finalization {
  /** The field that such a class's mirror has for whatever watches the instance. */
  static final String FIELD = "finalizer";

  private Finalization() {}

  /** As on HotSpot, a {@code finalize} method that only returns does not count. */
  static boolean appliesTo(InstanceClass type) {
    GuestMethod declared = type.members().method("finalize", "()V");
    if (declared == null || !declared.isVirtual()) {
      InstanceClass superclass = type.superclass();
      return superclass != null && superclass.mirror().finalizerOffset() != 0;
    }
    return declared
        .model()
        .findAttribute(Attributes.code())
        .map(code -> code.codeLength() > 1)
        .orElse(true);
  }

  public static boolean appliesToInstance(Object object) {
    return object instanceof GuestObject instance
        && instance.guestClass().mirror().finalizerOffset() != 0;
  }

  /** Tells the JDK of a new instance. */
  @TruffleBoundary
  public static void register(GuestObject object) {
    object
        .guestClass()
        .loader()
        .linker()
        .bootClass("java/lang/ref/Finalizer")
        .method("register", "(Ljava/lang/Object;)V")
        .invoke(object);
  }

  /** Makes {@code watcher} reachable for just as long as the object is. */
  public static void attach(GuestObject object, Object watcher) {
    int offset = object.guestClass().mirror().finalizerOffset();
    if (offset != 0) {
      HostMemory.putObject(object, offset, false, watcher);
    }
  }
}
