package dev.granita.base;

import dev.granita.model.ConstantPool;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestField;
import dev.granita.model.GuestMethod;
import dev.granita.model.InstanceClass;
import dev.granita.model.Throw;
import java.lang.classfile.ClassFile;

/** An instruction of a method, and the entry of the constant pool that it names. */
public record PoolReference(GuestMethod method, int bci, int index) {
  public ConstantPool pool() {
    return method.owner().constants();
  }

  public GuestClass resolveClass() {
    return pool().classAt(index);
  }

  /** Resolves a field for an access of the given sort, with the checks of JVMS 6.5. */
  public GuestField resolveField(boolean isStatic, boolean isWrite) {
    GuestField field = pool().fieldAt(index);
    String sort = isStatic ? "static" : "non-static";
    if (field.isStatic() != isStatic) {
      throw Throw.incompatibleClassChange("Expected " + sort + " field " + field);
    }
    if (isWrite && field.isFinal()) {
      String update =
          "Update to " + sort + " final field " + field + " attempted from a different ";
      String initializer = isStatic ? "<clinit>" : "<init>";
      InstanceClass writer = method.owner();
      if (writer != field.owner()) {
        throw Throw.illegalAccess(
            update + "class (" + writer + ") than the field's declaring class");
      } else if (writer.model().majorVersion() >= ClassFile.JAVA_9_VERSION
          && !method.name().equals(initializer)) {
        throw Throw.illegalAccess(
            update
                + "method ("
                + method.name()
                + ") than the initializer method "
                + initializer
                + " ");
      }
    }
    return field;
  }
}
