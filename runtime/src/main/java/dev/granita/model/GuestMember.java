package dev.granita.model;

import dev.granita.classfile.Annotations;
import java.lang.classfile.AttributedElement;
import java.lang.classfile.ClassFile;
import java.lang.classfile.constantpool.Utf8Entry;

/** What fields and methods have in common. */
public abstract sealed class GuestMember permits GuestField, GuestMethod {
  private final InstanceClass owner;
  private final String name;
  private final Utf8Entry descriptor;
  private final int accessFlags;
  private final int index;

  GuestMember(
      InstanceClass owner, Utf8Entry name, Utf8Entry descriptor, int accessFlags, int index) {
    this.owner = owner;
    this.name = name.stringValue();
    this.descriptor = descriptor;
    this.accessFlags = accessFlags;
    this.index = index;
  }

  public abstract AttributedElement model();

  public final InstanceClass owner() {
    return owner;
  }

  public final String name() {
    return name;
  }

  public final String descriptor() {
    return descriptor.stringValue();
  }

  public final int accessFlags() {
    return accessFlags;
  }

  /** The position among the owner's fields, or among its methods. */
  public final int index() {
    return index;
  }

  public final boolean isStatic() {
    return (accessFlags & ClassFile.ACC_STATIC) != 0;
  }

  public final boolean isFinal() {
    return (accessFlags & ClassFile.ACC_FINAL) != 0;
  }

  public final boolean isPublic() {
    return (accessFlags & ClassFile.ACC_PUBLIC) != 0;
  }

  public final boolean isProtected() {
    return (accessFlags & ClassFile.ACC_PROTECTED) != 0;
  }

  public final boolean isPrivate() {
    return (accessFlags & ClassFile.ACC_PRIVATE) != 0;
  }

  /** Whether this has an annotation that speaks to the VM. Only the JDK's own classes may. */
  final boolean hasVmAnnotation(String annotationDescriptor) {
    return owner.loader().isPrivileged() && Annotations.has(model(), annotationDescriptor);
  }

  /** The owner's name and this member's: {@code java.lang.String.charAt}. */
  @Override
  public final String toString() {
    return owner.javaName() + "." + name;
  }
}
