package dev.granita.classfile;

import java.lang.classfile.constantpool.PoolEntry;

/** The attributes of a field. */
final class FieldAttributeCheck extends AttributeCheck {
  private final boolean isStatic;
  private final String descriptor;

  FieldAttributeCheck(FormatReader in, boolean isStatic, String descriptor) {
    super(in);
    this.isStatic = isStatic;
    this.descriptor = descriptor;
  }

  @Override
  boolean read(String name, int end) {
    if (!isStatic || !name.equals("ConstantValue")) {
      return super.read(name, end);
    }
    int expected =
        switch (Kind.of(descriptor.charAt(0)).onStack()) {
          case INT -> PoolEntry.TAG_INTEGER;
          case LONG -> PoolEntry.TAG_LONG;
          case FLOAT -> PoolEntry.TAG_FLOAT;
          case DOUBLE -> PoolEntry.TAG_DOUBLE;
          default -> descriptor.equals("Ljava/lang/String;") ? PoolEntry.TAG_STRING : -1;
        };
    if (file.tag(in.u2()) != expected) {
      throw in.malformed("Inconsistent constant value type");
    }
    return true;
  }
}
