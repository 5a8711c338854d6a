package dev.granita.link;

import dev.granita.model.GuestException;
import dev.granita.model.GuestField;
import dev.granita.model.GuestMethod;
import dev.granita.model.InstanceClass;
import dev.granita.model.ValueClass;
import java.util.ArrayList;
import java.util.List;

/**
 * Checks the constructors and the static initializer of a verified class: nobody may see an empty
 * null-restricted field, or a value whose fields are still to change.
 */
final class ValueInitializers {
  private final InstanceClass type;
  private final boolean isValue;

  private ValueInitializers(InstanceClass type) {
    this.type = type;
    this.isValue = ValueClass.of(type) != null;
  }

  static void check(InstanceClass type) {
    boolean hasRules = ValueClass.of(type) != null;
    for (GuestField field : type.members().fields()) {
      hasRules |= field.isNullRestricted();
    }
    if (hasRules) {
      ValueInitializers checks = new ValueInitializers(type);
      checks.checkStatics();
      checks.checkConstructors();
    }
  }

  private void checkStatics() {
    GuestMethod initializer = type.members().method("<clinit>", "()V");
    for (GuestField field : type.members().fields()) {
      if (field.isStatic() && field.isNullRestricted()) {
        ValueDeclarations.checkType(field);
        if (initializer == null || InitializerFlow.of(initializer).mayReturnWithout(field)) {
          throw misuse(
              "@NullRestricted field "
                  + field.name()
                  + " must be assigned by the static initializer");
        }
      }
    }
  }

  private void checkConstructors() {
    for (InitializerFlow flow : constructorsOf(type)) {
      for (GuestField field : type.members().fields()) {
        if (!field.isStatic()) {
          checkAssignment(flow, field);
        }
      }
    }
    for (InstanceClass ancestor = type.superclass();
        isValue && ancestor != null;
        ancestor = ancestor.superclass()) {
      for (InitializerFlow flow : constructorsOf(ancestor)) {
        if (flow.mayPassThis()) {
          throw misuse(
              "a @ValueClass must not extend " + ancestor + ", whose constructor passes this on");
        }
      }
    }
  }

  private void checkAssignment(InitializerFlow flow, GuestField field) {
    boolean isRestricted = field.isNullRestricted();
    if (isRestricted && canSaySuper() && flow.mayCallSuperWithout(field)) {
      throw misuse("@NullRestricted field " + field.name() + " must be assigned before super()");
    } else if (isRestricted && (flow.mayReturnWithout(field) || flow.mayReadUnassigned(field))) {
      throw misuse(
          "a constructor must assign @NullRestricted field "
              + field.name()
              + " before it reads it or returns");
    } else if ((isRestricted || isValue) && flow.mayPassThisWithout(field)) {
      throw misuse(
          "a constructor must assign "
              + (isRestricted ? "@NullRestricted" : "@ValueClass")
              + " field "
              + field.name()
              + " before it passes this on");
    }
  }

  /** Java forbids it in a record and in an enum, whose superclasses keep {@code this} private. */
  private boolean canSaySuper() {
    InstanceClass superclass = type.superclass();
    return !type.isRecord() && (superclass == null || !superclass.name().equals("java/lang/Enum"));
  }

  private static List<InitializerFlow> constructorsOf(InstanceClass owner) {
    List<InitializerFlow> flows = new ArrayList<>();
    for (GuestMethod method : owner.members().methods()) {
      if (method.isConstructor()) {
        flows.add(InitializerFlow.of(method));
      }
    }
    return flows;
  }

  private GuestException misuse(String rule) {
    return ValueDeclarations.misuse(type, rule);
  }
}
