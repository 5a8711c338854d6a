package dev.granita.model;

import dev.granita.classfile.Kind;
import java.io.Serializable;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Writes the mirror of a guest class: a host class with its fields and no code, and with the
 * mirrors of its supertypes for supertypes. Casts, type tests and array store checks are then the
 * host's own.
 */
final class MirrorGenerator {
  private static final ClassFile WRITER = ClassFile.of(ClassFile.StackMapsOption.DROP_STACK_MAPS);
  private static final AtomicLong SERIAL = new AtomicLong();
  private static final String LOCK_WORD = "lockWord";

  private final InstanceClass type;
  private final MirrorLoader loader;
  private final ClassDesc name;

  private MirrorGenerator(InstanceClass type) {
    this.type = type;
    this.loader = type.isHidden() ? new MirrorLoader() : type.loader().mirrorLoader();
    // The guest's name is only for those who read a heap dump; the serial makes it unique.
    String readable =
        type.name().substring(Math.max(0, type.name().length() - 100)).replace('/', '_');
    this.name = ClassDesc.ofInternalName("mirror/" + readable + "$" + SERIAL.incrementAndGet());
  }

  static Mirror generate(InstanceClass type) {
    // Arrays implement these two, so they must be the host's.
    if (type.isBootClass("java/lang/Cloneable")) {
      return new Mirror(type, Cloneable.class, Cloneable.class, new Slot[0], 0, 0);
    } else if (type.isBootClass("java/io/Serializable")) {
      return new Mirror(type, Serializable.class, Serializable.class, new Slot[0], 0, 0);
    }
    return new MirrorGenerator(type).define();
  }

  private Mirror define() {
    Class<?> mirror = loader.define(type, WRITER.build(name, this::write));
    List<GuestField> fields = type.members().fields();
    @Nullable Slot[] slots = new Slot[fields.size()];
    int lockWordOffset = inheritedLockWord();
    int finalizerOffset = 0;
    for (Field hostField : mirror.getDeclaredFields()) {
      if (hostField.getName().equals(LOCK_WORD)) {
        lockWordOffset = (int) HostMemory.offsetOf(hostField);
        continue;
      } else if (hostField.getName().equals(Finalization.FIELD)) {
        finalizerOffset = (int) HostMemory.offsetOf(hostField);
        continue;
      }
      int index = Integer.parseInt(hostField.getName().substring(1));
      slots[index] = new Slot(fields.get(index), mirror, HostMemory.offsetOf(hostField));
    }
    return new Mirror(
        type,
        type.superclass() == null ? Object.class : mirror,
        mirror,
        slots,
        lockWordOffset,
        finalizerOffset);
  }

  private void write(ClassBuilder builder) {
    List<ClassDesc> interfaces = new ArrayList<>();
    for (InstanceClass each : type.interfaces()) {
      interfaces.add(loader.expose(each.hostClass()));
    }
    builder.withInterfaceSymbols(interfaces);
    if (type.isInterface()) {
      builder.withFlags(ClassFile.ACC_PUBLIC | ClassFile.ACC_INTERFACE | ClassFile.ACC_ABSTRACT);
      return;
    }
    builder.withFlags(
        ClassFile.ACC_PUBLIC
            | (type.accessFlags() & (ClassFile.ACC_FINAL | ClassFile.ACC_ABSTRACT)));
    builder.withSuperclass(loader.expose(hostSuperclass()));
    if (inheritedLockWord() == 0 && type.loader().linker().lockWords().givesWordTo(type)) {
      builder.withField(LOCK_WORD, ConstantDescs.CD_int, 0);
    }
    if (Finalization.appliesTo(type)) {
      builder.withField(Finalization.FIELD, ConstantDescs.CD_Object, 0);
    }
    for (GuestField field : type.members().fields()) {
      if (!field.isStatic()) {
        // Graal folds a final field of a constant object.
        builder.withField(
            "f" + field.index(),
            hostType(field.kind()),
            field.isFoldable() ? ClassFile.ACC_FINAL : 0);
      }
    }
  }

  /** The word of {@code Object} is only in its direct instances. */
  private int inheritedLockWord() {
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

  private static ClassDesc hostType(Kind kind) {
    return switch (kind) {
      case REFERENCE -> ConstantDescs.CD_Object;
      case BOOLEAN -> ConstantDescs.CD_byte;
      default -> ClassDesc.ofDescriptor(String.valueOf(kind.letter()));
    };
  }
}
