package dev.granita.model;

import java.lang.classfile.ClassFile;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;

/**
 * Allocates one mirror with the host's own {@code new}, for compiled code. Graal takes {@code
 * Unsafe.allocateInstance} for a write to all memory, even when it removes the object, and so moves
 * no load past it. Only a class that is allocated often gets a maker.
 */
public abstract class Maker {
  protected Maker() {}

  protected abstract GuestObject make();

  static Maker of(Class<?> mirror) {
    ClassDesc made = ClassDesc.of(mirror.getName());
    ClassDesc base = ClassDesc.of(Maker.class.getName());
    byte[] bytes =
        ClassFile.of(ClassFile.StackMapsOption.DROP_STACK_MAPS)
            .build(
                made.nested("Maker"),
                file ->
                    file.withFlags(ClassFile.ACC_PUBLIC | ClassFile.ACC_FINAL)
                        .withSuperclass(base)
                        .withMethodBody(
                            "make",
                            MethodTypeDesc.of(ClassDesc.of(GuestObject.class.getName())),
                            ClassFile.ACC_PROTECTED,
                            code ->
                                code.new_(made)
                                    .dup()
                                    .invokespecial(
                                        made, ConstantDescs.INIT_NAME, ConstantDescs.MTD_void)
                                    .areturn()));
    Maker maker =
        (Maker) HostMemory.allocate(((MirrorLoader) mirror.getClassLoader()).define(bytes));
    // Graal compiles only what the host has resolved.
    maker.make();
    return maker;
  }
}
