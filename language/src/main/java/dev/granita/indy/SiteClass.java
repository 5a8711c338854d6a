package dev.granita.indy;

import dev.granita.link.Classes;
import dev.granita.model.InstanceClass;
import dev.granita.model.LinkedCall;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.Objects;

/** The hidden class that is generated for one site. One static method takes the site's operands. */
abstract class SiteClass {
  /** The VM does not verify these classes. */
  private static final ClassFile WRITER = ClassFile.of(ClassFile.StackMapsOption.DROP_STACK_MAPS);

  private static final String TARGET = "call$Site";

  final CallType type;
  final ClassDesc self;
  private final Classes classes;
  private final InstanceClass neighbour;

  /** The class will share the package, the protection domain and the nest of {@code neighbour}. */
  SiteClass(Classes classes, InstanceClass neighbour, String suffix, CallType type) {
    this.classes = classes;
    this.neighbour = neighbour;
    this.type = type;
    this.self = ClassDesc.ofInternalName(neighbour.name() + suffix);
  }

  abstract void emitTarget(CodeBuilder code);

  MethodTypeDesc targetType() {
    return type.symbol();
  }

  void emitMembers(ClassBuilder builder) {
    builder.withMethodBody(
        TARGET,
        targetType(),
        ClassFile.ACC_PRIVATE | ClassFile.ACC_STATIC | ClassFile.ACC_SYNTHETIC,
        this::emitTarget);
  }

  final InstanceClass define() {
    byte[] bytes = WRITER.build(self, this::emitClass);
    return classes.definer().defineGenerated(neighbour, bytes);
  }

  final LinkedCall toCall() {
    return new LinkedCall(Objects.requireNonNull(define().members().onlyMethod(TARGET)), null);
  }

  private void emitClass(ClassBuilder builder) {
    emitMembers(
        builder.withFlags(ClassFile.ACC_SUPER | ClassFile.ACC_FINAL | ClassFile.ACC_SYNTHETIC));
  }
}
