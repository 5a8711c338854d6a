package dev.granita.natives.reflect;

import dev.granita.link.Classes;
import dev.granita.model.Allocation;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.Throw;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;
import java.lang.classfile.Attributes;
import java.lang.classfile.attribute.MethodParameterInfo;
import java.lang.classfile.constantpool.ConstantPoolException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Natives("java/lang/reflect/Executable")
final class ExecutableNatives {
  private final Classes classes;
  private final ReflectedMembers members;

  ExecutableNatives(Jvm jvm) {
    classes = jvm.classes();
    members = new ReflectedMembers(jvm);
  }

  @Native
  Object @Nullable [] getParameters0(GuestObject executable) {
    var attribute =
        members.memberOf(executable).model().findAttribute(Attributes.methodParameters());
    if (attribute.isEmpty()) {
      return null;
    }
    InstanceClass parameterClass = classes.bootClass("java/lang/reflect/Parameter");
    List<GuestObject> parameters = new ArrayList<>();
    try {
      for (MethodParameterInfo info : attribute.get().parameters()) {
        GuestObject name =
            info.name().isEmpty()
                ? null
                : classes.strings().toGuest(info.name().get().stringValue());
        parameters.add(
            Allocation.construct(
                parameterClass,
                "(Ljava/lang/String;ILjava/lang/reflect/Executable;I)V",
                name,
                info.flagsMask(),
                executable,
                parameters.size()));
      }
    } catch (ConstantPoolException e) {
      throw Throw.illegalArgument("Wrong type at constant pool index");
    }
    return Allocation.arrayOf(parameterClass, parameters);
  }
}
