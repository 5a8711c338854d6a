package dev.granita.tool;

import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnsupportedTypeException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import dev.granita.interop.NamedValues;
import dev.granita.model.GuestField;
import dev.granita.model.InstanceClass;
import java.lang.classfile.ClassFile;
import java.util.List;

/** The static fields that a class declares. Reading them never initializes it. */
@ExportLibrary(InteropLibrary.class)
final class StaticScope extends NamedValues {
  private final Tools tools;
  private final InstanceClass type;

  StaticScope(Tools tools, InstanceClass type) {
    this.tools = tools;
    this.type = type;
  }

  @Override
  protected List<String> names() {
    return type.members().fields().stream()
        .filter(field -> field.isStatic() && (field.accessFlags() & ClassFile.ACC_SYNTHETIC) == 0)
        .map(GuestField::name)
        .toList();
  }

  @Override
  protected Object read(String name) {
    GuestField field = type.members().knownField(name);
    return tools.show(field.kind(), field.slot().get(null));
  }

  @Override
  protected boolean isWritable(String name) {
    return !type.members().knownField(name).isFinal();
  }

  @Override
  protected void write(String name, Object value) throws UnsupportedTypeException {
    GuestField field = type.members().knownField(name);
    field.slot().set(null, tools.toGuest(type, field.descriptor(), value));
  }

  @Override
  protected String display(boolean mayRunCode) {
    return type.javaName();
  }

  @ExportMessage
  boolean isScope() {
    return true;
  }
}
