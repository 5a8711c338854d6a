package dev.granita.natives.reflect;

import dev.granita.model.GuestMember;
import dev.granita.model.GuestObject;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;
import org.jspecify.annotations.Nullable;

@Natives({"java/lang/reflect/Executable", "java/lang/reflect/Field"})
final class TypeAnnotationNatives {
  private final ReflectedMembers members;

  TypeAnnotationNatives(Jvm jvm) {
    members = new ReflectedMembers(jvm);
  }

  @Native
  byte @Nullable [] getTypeAnnotationBytes0(GuestObject reflected) {
    GuestMember member = members.memberOf(reflected);
    return new RawAttributes(member.owner()).ofMember(member, RawAttributes.TYPE_ANNOTATIONS);
  }
}
