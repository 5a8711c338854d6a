package dev.granita.processor;

import java.util.Locale;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * The type of a native's parameter or result, and the source that converts it.
 *
 * <p>A value crosses in two steps: between the argument array and its <i>raw</i> form (a primitive
 * or {@code Object}), in compiled code; and between that and its declared form, behind the
 * boundary. Neither the array nor a box then escapes from compiled code.
 *
 * @param source the type as Java source
 * @param descriptor the guest type that it stands for
 */
record ValueType(String source, String descriptor, boolean isNullable) {
  private static final String STRING = "java.lang.String";
  private static final String GUEST_CLASS = "dev.granita.model.GuestClass";

  static ValueType of(TypeMirror type, Element declaration) throws InvalidNative {
    boolean isNullable = AnnotationValues.on(type, "org.jspecify.annotations.Nullable").isPresent();
    if (type.getKind().isPrimitive() || type.getKind() == TypeKind.VOID) {
      String name = type.getKind().name();
      String descriptor =
          switch (type.getKind()) {
            case BOOLEAN -> "Z";
            case LONG -> "J";
            default -> name.substring(0, 1);
          };
      return new ValueType(name.toLowerCase(Locale.ROOT), descriptor, false);
    }
    if (type instanceof ArrayType array) {
      ValueType element = of(array.getComponentType(), declaration);
      if (element.source.equals(STRING) || element.source.equals(GUEST_CLASS)) {
        throw new InvalidNative(declaration, "Array elements are not converted: use Object[]");
      }
      return new ValueType(element.source + "[]", "[" + element.descriptor, isNullable);
    }
    String name = nameOf(type);
    String descriptor =
        switch (name) {
          case "java.lang.Object", "dev.granita.model.GuestObject" -> "Ljava/lang/Object;";
          case STRING -> "Ljava/lang/String;";
          case GUEST_CLASS -> "Ljava/lang/Class;";
          default -> throw new InvalidNative(declaration, "A native cannot take or return " + type);
        };
    return new ValueType(name, descriptor, isNullable);
  }

  /** The qualified name of a class type, without its annotations; empty for any other type. */
  static String nameOf(TypeMirror type) {
    return type instanceof DeclaredType declared
        ? ((TypeElement) declared.asElement()).getQualifiedName().toString()
        : "";
  }

  boolean isVoid() {
    return descriptor.equals("V");
  }

  private boolean isReference() {
    return descriptor.length() > 1;
  }

  String rawSource() {
    return isReference() ? "Object" : source;
  }

  String unbox(String argument) {
    return switch (descriptor) {
      case "Z" -> "(int) " + argument + " != 0";
      case "B", "C", "S" -> "(" + source + ") (int) " + argument;
      default -> isReference() ? argument : "(" + source + ") " + argument;
    };
  }

  String box(String raw) {
    return switch (descriptor) {
      case "Z" -> raw + " ? 1 : 0";
      case "B", "C", "S" -> "(int) " + raw;
      default -> raw;
    };
  }

  String fromRaw(String raw, boolean isLeaf) {
    if (!isReference()) {
      return raw;
    }
    String checked = isNullable ? raw : (isLeaf ? "declineIfNull(" : "throwIfNull(") + raw + ")";
    return switch (source) {
      case STRING -> "toHostString(" + checked + ")";
      case GUEST_CLASS -> "toGuestClass(" + checked + ")";
      case "java.lang.Object" -> checked;
      default -> "(" + source + ") " + checked;
    };
  }

  String toRaw(String result) {
    return switch (source) {
      case STRING -> "toGuestString(" + result + ")";
      case GUEST_CLASS -> "toClassObject(" + result + ")";
      default -> result;
    };
  }
}
