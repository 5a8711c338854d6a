package dev.granita.natives.reflect;

import dev.granita.link.Classes;
import dev.granita.link.ReflectedCall;
import dev.granita.model.Allocation;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestMethod;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.PeeredObject;
import dev.granita.model.Strings;
import dev.granita.model.Throw;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;
import java.util.Objects;

/**
 * Makes the JDK's usual accessors, so that stack traces are HotSpot's, but with a {@link
 * ReflectedCall} and no method handle. That spares a program the classes that a handle generates.
 */
@Natives("jdk/internal/reflect/MethodHandleAccessorFactory")
final class AccessorFactoryNatives {
  private final Classes classes;
  private final ReflectedMembers members;

  AccessorFactoryNatives(Jvm jvm) {
    classes = jvm.classes();
    members = new ReflectedMembers(jvm);
  }

  @Native
  GuestObject newMethodAccessor(GuestObject reflected, boolean isCallerSensitive) {
    GuestMethod method = (GuestMethod) members.memberOf(reflected);
    initialize(method.owner());
    GuestObject accessor =
        Allocation.construct(
            classes.bootClass("jdk/internal/reflect/DirectMethodHandleAccessor"),
            "(Ljava/lang/reflect/Method;Ljava/lang/invoke/MethodHandle;Z)V",
            reflected,
            null,
            0);
    PeeredObject.setPeer(accessor, ReflectedCall.ofMethod(classes, method));
    return accessor;
  }

  @Native
  GuestObject newConstructorAccessor(GuestObject reflected) {
    return newSerializableConstructorAccessor(members.memberOf(reflected).owner(), reflected);
  }

  @Native
  GuestObject newSerializableConstructorAccessor(GuestClass type, GuestObject reflected) {
    GuestMethod constructor = (GuestMethod) members.memberOf(reflected);
    if (!(type instanceof InstanceClass instantiated)
        || type.isInterface()
        || !type.isSubtypeOf(constructor.owner())) {
      Object text =
          reflected.guestClass().method("toString", "()Ljava/lang/String;").invoke(reflected);
      throw Throw.of(
          "java/lang/UnsupportedOperationException",
          Strings.read((GuestObject) Objects.requireNonNull(text))
              + " not a superclass of "
              + type);
    }
    initialize(instantiated);
    GuestObject accessor =
        Allocation.construct(
            classes.bootClass("jdk/internal/reflect/DirectConstructorHandleAccessor"),
            "(Ljava/lang/reflect/Constructor;Ljava/lang/invoke/MethodHandle;)V",
            reflected,
            null);
    PeeredObject.setPeer(accessor, ReflectedCall.ofConstructor(classes, constructor, instantiated));
    return accessor;
  }

  /** Goes through the JDK, whose frames are in the trace of a failed initializer. */
  private void initialize(InstanceClass type) {
    if (!type.initialization().isComplete()) {
      type.initialization().freezeIfBusy();
      classes
          .bootClass("jdk/internal/reflect/MethodHandleAccessorFactory")
          .method("ensureClassInitialized", "(Ljava/lang/Class;)V")
          .invoke(type.classObject());
    }
  }
}
