package dev.granita.natives.reflect;

import dev.granita.model.Allocation;
import dev.granita.model.GuestMethod;
import dev.granita.model.GuestObject;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;
import org.jspecify.annotations.Nullable;

/** {@code Constructor.newInstance}. The JDK has already refused abstract classes. */
@Natives("jdk/internal/reflect/DirectConstructorHandleAccessor$NativeAccessor")
final class ConstructorAccessorNatives {
  private final ReflectedMembers members;
  private final ReflectiveCalls calls;

  ConstructorAccessorNatives(Jvm jvm) {
    members = new ReflectedMembers(jvm);
    calls = new ReflectiveCalls(jvm.classes());
  }

  @Native
  GuestObject newInstance0(GuestObject reflected, Object @Nullable [] given) {
    GuestMethod constructor = (GuestMethod) members.memberOf(reflected);
    GuestObject object = Allocation.newInstance(constructor.owner().initialize());
    calls.call(constructor, calls.prepare(constructor, object, given));
    return object;
  }
}
