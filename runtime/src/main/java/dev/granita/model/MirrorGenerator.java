package dev.granita.model;

import dev.granita.classfile.Kind;
import java.io.Serializable;
import java.lang.classfile.ClassFile;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Defines the mirror of a guest class: a host class with its fields and no methods, and with the
 * mirrors of its supertypes for supertypes. Casts, type tests and array store checks are then the
 * host's own.
 */
final class MirrorGenerator {
  private static final AtomicLong SERIAL = new AtomicLong();
  private static final String LOCK_WORD = "lockWord";
  private static final String OBJECT = "java/lang/Object";

  private final InstanceClass type;
  private final MirrorLayout layout;
  private final MirrorLoader loader;

  private MirrorGenerator(InstanceClass type) {
    this.type = type;
    this.layout = type.layout();
    this.loader = type.isHidden() ? new MirrorLoader() : type.loader().mirrorLoader();
  }

  static Mirror generate(InstanceClass type) {
    // Arrays implement these two, so they must be the host's.
    if (type.isBootClass("java/lang/Cloneable")) {
      return new Mirror(type, Cloneable.class, Cloneable.class, new int[0], 0, 0);
    } else if (type.isBootClass("java/io/Serializable")) {
      return new Mirror(type, Serializable.class, Serializable.class, new int[0], 0, 0);
    }
    return new MirrorGenerator(type).define();
  }

  private Mirror define() {
    Class<?> mirror = loader.define(type, write());
    int[] offsets = new int[layout.fields().length()];
    int lockWordOffset = inheritedLockWord(type);
    int finalizerOffset = 0;
    for (Field hostField : mirror.getDeclaredFields()) {
      int offset = (int) HostMemory.offsetOf(hostField);
      String name = hostField.getName();
      if (name.equals(LOCK_WORD)) {
        lockWordOffset = offset;
      } else if (name.equals(Finalization.FIELD)) {
        finalizerOffset = offset;
      } else {
        offsets[Integer.parseInt(name, 1, name.length(), 10)] = offset;
      }
    }
    return new Mirror(
        type,
        type.superclass() == null ? Object.class : mirror,
        mirror,
        offsets,
        lockWordOffset,
        finalizerOffset);
  }

  private byte[] write() {
    // The guest's name is only for those who read a heap dump; the serial makes it unique.
    String readable =
        type.name().substring(Math.max(0, type.name().length() - 100)).replace('/', '_');
    String name = "mirror/" + readable + "$" + SERIAL.incrementAndGet();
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
      if (layout.fields().charAt(index) != MirrorLayout.STATIC) {
        FieldType exact = layout.typeOf(index);
        // Graal folds a final field of a constant object.
        file.addField(
            "f" + index,
            exact != null ? exact.descriptorIn(name) : hostDescriptor(layout.kindOf(index)),
            layout.isFoldable(index) ? ClassFile.ACC_FINAL : 0);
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

  private static String hostDescriptor(Kind kind) {
    return switch (kind) {
      case REFERENCE -> "Ljava/lang/Object;";
      case BOOLEAN -> "B";
      default -> String.valueOf(kind.letter());
    };
  }
}
