package dev.granita.indy;

import dev.granita.model.GuestClass;
import dev.granita.model.InstanceClass;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.List;

/** A method descriptor whose classes are loaded. */
record CallType(List<GuestClass> parameters, GuestClass result) {
  static ClassDesc symbolOf(GuestClass type) {
    return ClassDesc.ofDescriptor(type.descriptor());
  }

  static TypeKind kindOf(GuestClass type) {
    return TypeKind.from(type.kind().hostClass());
  }

  static boolean isBootClass(GuestClass type, String name) {
    return type instanceof InstanceClass defined && defined.isBootClass(name);
  }

  int arity() {
    return parameters.size();
  }

  GuestClass parameter(int index) {
    return parameters.get(index);
  }

  MethodTypeDesc symbol() {
    ClassDesc[] symbols = new ClassDesc[arity()];
    for (int i = 0; i < symbols.length; i++) {
      symbols[i] = symbolOf(parameter(i));
    }
    return MethodTypeDesc.of(symbolOf(result), symbols);
  }
}
