package dev.granita.varhandle;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.classfile.Kind;
import dev.granita.link.Classes;
import dev.granita.memory.Offsets;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestField;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.PeeredObject;
import dev.granita.model.Slot;
import dev.granita.varhandle.Shape.Place;
import java.nio.ByteOrder;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads the shape of a handle from the JDK's object. Its class, such as {@code
 * VarHandleInts$FieldStaticReadOnly}, gives the kind and the place, and its fields give the rest.
 */
final class ShapeReader {
  static final String LAZY_HANDLE = "java/lang/invoke/LazyInitializingVarHandle";

  private static final boolean IS_BIG_ENDIAN = ByteOrder.nativeOrder() == ByteOrder.BIG_ENDIAN;

  private final Classes classes;
  private final GuestObject handle;
  private final boolean isLazy;
  private final String className;

  private ShapeReader(Classes classes, GuestObject given) {
    this.classes = classes;
    isLazy = given.guestClass().isBootClass(LAZY_HANDLE);
    handle = isLazy ? (GuestObject) given.guestClass().slot("target").getNonNull(given) : given;
    className = handle.guestClass().name();
  }

  /** A handle keeps its shape as its peer, so it is read once. */
  static Shape shapeOf(Classes classes, Object handle) {
    return PeeredObject.peerOf(handle) instanceof Shape known ? known : remember(classes, handle);
  }

  @TruffleBoundary
  private static Shape remember(Classes classes, Object handle) {
    Shape shape = new ShapeReader(classes, (GuestObject) handle).read();
    PeeredObject.setPeer(handle, shape);
    return shape;
  }

  private Shape read() {
    if (className.contains("$FieldInstance")) {
      InstanceClass holder = (InstanceClass) classIn("receiverType");
      return ofField(Place.INSTANCE_FIELD, holder, Offsets.instanceFieldAt(holder, fieldOffset()));
    } else if (className.contains("$FieldStatic")) {
      GuestObject base = (GuestObject) slot("base").getNonNull(handle);
      return ofField(Place.STATIC_FIELD, null, Offsets.fieldAt(base, fieldOffset()));
    } else if (className.endsWith("$Array")) {
      GuestClass type = variableType("componentType");
      return shape(Place.ELEMENT, type, type.arrayClass(), null, false);
    } else if (className.endsWith("$ArrayHandle")) {
      return ofView(Place.ARRAY_VIEW, classes.primitive(Kind.BYTE).arrayClass());
    } else if (className.endsWith("$ByteBufferHandle")) {
      return ofView(Place.BUFFER_VIEW, classes.bootClass("java/nio/ByteBuffer"));
    }
    return shape(Place.UNKNOWN, classes.objectClass(), null, null, false);
  }

  private Shape ofField(Place place, @Nullable GuestClass holder, @Nullable GuestField field) {
    return shape(place, variableType("fieldType"), holder, Objects.requireNonNull(field), false);
  }

  private Shape ofView(Place place, GuestClass holder) {
    boolean swapsBytes = slot("be").getBoolean(handle) != IS_BIG_ENDIAN;
    return shape(place, classes.primitive(kind()), holder, null, swapsBytes);
  }

  private Shape shape(
      Place place,
      GuestClass type,
      @Nullable GuestClass holder,
      @Nullable GuestField field,
      boolean swapsBytes) {
    boolean isReadOnly = className.endsWith("ReadOnly");
    boolean isExact = slot("exact").getBoolean(handle);
    return new Shape(place, type, holder, field, isReadOnly, swapsBytes, isExact, isLazy);
  }

  /** Only a handle for references has a field for their type. */
  private GuestClass variableType(String fieldName) {
    Kind kind = kind();
    return kind == Kind.REFERENCE ? classIn(fieldName) : classes.primitive(kind);
  }

  private Kind kind() {
    String name = className.toUpperCase(Locale.ROOT);
    String singular = name.substring(0, name.indexOf("S$"));
    for (Kind kind : Kind.values()) {
      if (singular.endsWith(kind.name())) {
        return kind;
      }
    }
    throw new IllegalStateException(className);
  }

  private long fieldOffset() {
    return slot("fieldOffset").getLong(handle);
  }

  private GuestClass classIn(String fieldName) {
    return classes.fromClassObject((GuestObject) slot(fieldName).getNonNull(handle));
  }

  private Slot slot(String fieldName) {
    return handle.guestClass().inheritedSlot(fieldName);
  }
}
