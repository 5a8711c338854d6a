package dev.granita.natives.reflect;

import dev.granita.link.Classes;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestMethod;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.Slot;
import dev.granita.model.Throw;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** {@code Method.invoke}. */
@Natives("jdk/internal/reflect/DirectMethodHandleAccessor$NativeAccessor")
final class MethodAccessorNatives {
  private final Classes classes;
  private final ReflectedMembers members;
  private final ReflectiveCalls calls;
  private final Slot target;
  private final Slot callerAdapter;

  MethodAccessorNatives(Jvm jvm) {
    classes = jvm.classes();
    members = new ReflectedMembers(jvm);
    calls = new ReflectiveCalls(classes);
    InstanceClass accessor =
        classes.bootClass("jdk/internal/reflect/DirectMethodHandleAccessor$NativeAccessor");
    target = accessor.slot("method");
    callerAdapter = accessor.slot("csmAdapter");
  }

  @Native
  @Nullable Object invoke0(
      GuestObject reflected, @Nullable Object receiver, Object @Nullable [] given) {
    GuestMethod method = (GuestMethod) members.memberOf(reflected);
    return calls.call(method, prepare(method, receiver, given));
  }

  /**
   * Calls a caller-sensitive method. The JDK's own version passes the caller first, to an adapter
   * that takes it last. A method with no adapter finds its caller on the stack.
   */
  @Native
  @Nullable Object invoke(
      GuestObject accessor,
      @Nullable Object receiver,
      Object @Nullable [] given,
      @Nullable Object caller) {
    GuestMethod method = (GuestMethod) members.memberOf((GuestObject) target.getNonNull(accessor));
    @Nullable Object[] arguments = prepare(method, receiver, given);
    if (callerAdapter.getObject(accessor) instanceof GuestObject adapter) {
      @Nullable Object[] withCaller = Arrays.copyOf(arguments, arguments.length + 1);
      withCaller[arguments.length] = caller;
      return calls.call((GuestMethod) members.memberOf(adapter), withCaller);
    }
    return calls.call(method, arguments);
  }

  private @Nullable Object[] prepare(
      GuestMethod method, @Nullable Object receiver, Object @Nullable [] given) {
    InstanceClass owner = method.owner().initialize();
    if (!method.isStatic()) {
      if (receiver == null) {
        throw Throw.nullPointer();
      }
      GuestClass actual = classes.classOf(receiver);
      if (!actual.isSubtypeOf(owner)) {
        throw Throw.illegalArgument("object of type " + actual + " is not an instance of " + owner);
      }
    }
    return calls.prepare(method, receiver, given);
  }
}
