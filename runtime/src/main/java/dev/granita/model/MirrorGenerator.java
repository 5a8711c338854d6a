package dev.granita.model;

import dev.granita.classfile.Kind;
import java.io.Serializable;
import java.lang.classfile.ClassFile;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Defines the mirror of a guest class: a host class with its fields and no methods, and with the
 * mirrors of its supertypes for supertypes. Casts, type tests and array store checks are then the
 * host's own.
 */
final class MirrorGenerator {
  private static final AtomicLong SERIAL = new AtomicLong();
  private static final String LOCK_WORD = "lockWord";
  private static final char FIELD = 'f';
  private static final String OBJECT = "java/lang/Object";

  private final InstanceClass type;
  private final MirrorLayout layout;
  private final MirrorLoader loader;
  private final @Nullable FlatField @Nullable [] flatFields;

  private MirrorGenerator(InstanceClass type) {
    this.type = type;
    this.layout = type.layout();
    this.loader = type.isHidden() ? new MirrorLoader() : type.loader().mirrorLoader();
    this.flatFields = FlatField.allOf(type);
  }

  static Mirror generate(InstanceClass type) {
    // Arrays implement these two, so they must be the host's.
    if (type.isBootClass("java/lang/Cloneable")) {
      return new Mirror(type, Cloneable.class);
    } else if (type.isBootClass("java/io/Serializable")) {
      return new Mirror(type, Serializable.class);
    }
    return new MirrorGenerator(type).define();
  }

  private Mirror define() {
    Class<?> mirror = loader.define(type, write());
    int[] offsets = new int[layout.fields().length()];
    // With no lock word, a value takes the slow way to its monitor, where it is refused.
    int lockWordOffset = type.valueClass != null ? 0 : inheritedLockWord(type);
    int finalizerOffset = 0;
    for (Field hostField : mirror.getDeclaredFields()) {
      int offset = (int) HostMemory.offsetOf(hostField);
      String name = hostField.getName();
      if (name.equals(LOCK_WORD)) {
        lockWordOffset = offset;
      } else if (name.equals(Finalization.FIELD)) {
        finalizerOffset = offset;
      } else if (name.charAt(0) == FIELD) {
        offsets[Integer.parseInt(name, 1, name.length(), 10)] = offset;
      }
    }
    for (int index = 0; flatFields != null && index < offsets.length; index++) {
      FlatField flat = flatFields[index];
      if (flat != null) {
        offsets[index] = flat.findIn(mirror, index);
      }
    }
    return new Mirror(
        type,
        type.superclass() == null ? Object.class : mirror,
        mirror,
        offsets,
        flatFields,
        lockWordOffset,
        finalizerOffset);
  }

  /** The guest's name is only for those who read a heap dump; the serial makes it unique. */
  static String newName(InstanceClass type) {
    String readable =
        type.name().substring(Math.max(0, type.name().length() - 100)).replace('/', '_');
    return "mirror/" + readable + "$" + SERIAL.incrementAndGet();
  }

  private byte[] write() {
    String name = newName(type);
    List<String> interfaces = new ArrayList<>();
    for (InstanceClass each : type.interfaces()) {
      interfaces.add(loader.expose(each.hostClass()));
    }
    MirrorFile file = new MirrorFile();
    if (type.isInterface()) {
      int flags = ClassFile.ACC_PUBLIC | ClassFile.ACC_INTERFACE | ClassFile.ACC_ABSTRACT;
      return file.finish(name, flags, OBJECT, interfaces);
    }
    addFields(file, name);
    int flags = type.accessFlags() & (ClassFile.ACC_FINAL | ClassFile.ACC_ABSTRACT);
    if (type.valueClass != null) {
      // The storage classes of its arrays extend it.
      flags = 0;
      interfaces.add(loader.expose(ValueObject.class));
    }
    return file.finish(
        name, ClassFile.ACC_PUBLIC | flags, loader.expose(hostSuperclass()), interfaces);
  }

  private void addFields(MirrorFile file, String name) {
    if (layout.hasLockWord()) {
      file.addField(LOCK_WORD, hostDescriptor(Kind.INT), 0);
    }
    if (layout.hasFinalizer()) {
      file.addField(Finalization.FIELD, hostDescriptor(Kind.REFERENCE), 0);
    }
    for (int index = 0; index < layout.fields().length(); index++) {
      // Graal folds a final field of a constant object.
      int flags = layout.isFoldable(index) ? ClassFile.ACC_FINAL : 0;
      FlatField flat = flatFields == null ? null : flatFields[index];
      if (flat != null) {
        flat.addTo(file, index, flags);
      } else if (layout.fields().charAt(index) != MirrorLayout.STATIC) {
        FieldType exact = layout.typeOf(index);
        file.addField(
            FIELD + Integer.toString(index),
            exact != null ? exact.descriptorIn(name) : hostDescriptor(layout.kindOf(index)),
            flags);
      }
    }
  }

  /** The word of {@code Object} is only in its direct instances. */
  static int inheritedLockWord(InstanceClass type) {
    InstanceClass superclass = type.superclass();
    return superclass == null || superclass.superclass() == null
        ? 0
        : superclass.mirror().lockWordOffset();
  }

  private Class<?> hostSuperclass() {
    InstanceClass superclass = type.superclass();
    if (superclass != null && superclass.superclass() != null) {
      return superclass.hostClass();
    }
    return type.loader().isBoot() && PeeredObject.CLASSES.contains(type.name())
        ? PeeredObject.class
        : GuestObject.class;
  }

  static String hostDescriptor(Kind kind) {
    return switch (kind) {
      case REFERENCE -> "Ljava/lang/Object;";
      case BOOLEAN -> "B";
      default -> String.valueOf(kind.letter());
    };
  }
}
