package dev.granita.indy;

import dev.granita.classfile.ClassFiles;
import dev.granita.classfile.Kind;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestException;
import dev.granita.model.GuestField;
import dev.granita.model.InstanceClass;
import java.lang.classfile.ClassFile;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.constantpool.ConstantDynamicEntry;
import java.lang.classfile.constantpool.IntegerEntry;
import java.lang.classfile.constantpool.LoadableConstantEntry;
import java.lang.classfile.constantpool.StringEntry;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the labels of a pattern switch. Null stands for a switch that is left to the JDK. */
final class SwitchLabels {
  private SwitchLabels() {}

  static @Nullable List<SwitchLabel> ofTypeSwitch(Site site) {
    return selectorType(site) == null ? null : read(site, null);
  }

  static @Nullable List<SwitchLabel> ofEnumSwitch(Site site) {
    return selectorType(site) instanceof InstanceClass type && isEnum(type)
        ? read(site, type)
        : null;
  }

  private static @Nullable GuestClass selectorType(Site site) {
    if (site.caller().isHidden()) {
      return null;
    }
    CallType type = site.resolveType();
    return type.arity() == 2
            && type.parameter(0).kind() == Kind.REFERENCE
            && type.parameter(1).kind() == Kind.INT
            && type.result().kind() == Kind.INT
        ? type.parameter(0)
        : null;
  }

  private static @Nullable List<SwitchLabel> read(Site site, @Nullable InstanceClass enumType) {
    List<SwitchLabel> labels = new ArrayList<>();
    for (LoadableConstantEntry entry : site.arguments()) {
      SwitchLabel label = null;
      if (entry instanceof ClassEntry) {
        GuestClass type = site.caller().constants().classAt(entry.index());
        label = enumType == null || type == enumType ? new SwitchLabel.OfType(type) : null;
      } else if (entry instanceof StringEntry text) {
        label =
            enumType == null
                ? new SwitchLabel.OfString(text.stringValue())
                : enumConstant(enumType, text.stringValue());
      } else if (enumType == null) {
        label =
            entry instanceof IntegerEntry number
                ? new SwitchLabel.OfInt(number.intValue())
                : enumDesc(site, entry);
      }
      if (label == null) {
        return null;
      }
      labels.add(label);
    }
    return labels;
  }

  /** Reads the dynamic constant {@code EnumDesc.of(ClassDesc.of(className), name)}. */
  private static @Nullable SwitchLabel enumDesc(Site site, LoadableConstantEntry entry) {
    List<LoadableConstantEntry> outer = argumentsOf(entry, KnownMethod.ENUM_DESC_OF);
    if (outer.size() != 2 || !(outer.get(1) instanceof StringEntry name)) {
      return null;
    }
    List<LoadableConstantEntry> inner = argumentsOf(outer.getFirst(), KnownMethod.CLASS_DESC_OF);
    if (inner.size() != 1 || !(inner.getFirst() instanceof StringEntry className)) {
      return null;
    }
    try {
      GuestClass named = site.accessibleType("L" + className.stringValue().replace('.', '/') + ";");
      return named instanceof InstanceClass type && isEnum(type)
          ? enumConstant(type, name.stringValue())
          : null;
    } catch (GuestException e) {
      // For the JDK, an enum that is missing is a label that never matches.
      if (e.is("java/lang/LinkageError")) {
        return null;
      }
      throw e;
    }
  }

  /** The arguments of a dynamic constant that calls {@code factory}; none for other constants. */
  private static List<LoadableConstantEntry> argumentsOf(
      LoadableConstantEntry entry, KnownMethod factory) {
    if (entry instanceof ConstantDynamicEntry constant
        && KnownMethod.of(ClassFiles.bootstrapOf(constant).bootstrapMethod())
            == KnownMethod.CONSTANT_INVOKE) {
      List<LoadableConstantEntry> arguments = ClassFiles.bootstrapOf(constant).arguments();
      if (!arguments.isEmpty() && KnownMethod.of(arguments.getFirst()) == factory) {
        return arguments.subList(1, arguments.size());
      }
    }
    return List.of();
  }

  private static @Nullable SwitchLabel enumConstant(InstanceClass type, String name) {
    GuestField field = type.members().field(name, type.descriptor());
    int wanted = ClassFile.ACC_PUBLIC | ClassFile.ACC_STATIC | ClassFile.ACC_ENUM;
    return field != null && (field.accessFlags() & wanted) == wanted
        ? new SwitchLabel.OfEnum(field)
        : null;
  }

  private static boolean isEnum(InstanceClass type) {
    InstanceClass superclass = type.superclass();
    return (type.accessFlags() & ClassFile.ACC_ENUM) != 0
        && superclass != null
        && superclass.isBootClass("java/lang/Enum");
  }
}
