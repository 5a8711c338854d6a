package dev.granita.model;

import dev.granita.classfile.ExceptionHandler;
import dev.granita.classfile.RawClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.FieldModel;
import java.lang.classfile.MethodModel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The fields and methods that one class declares, in the order of its class file. */
public final class Members {
  private final ClassModel model;
  private final List<GuestField> fields;
  private final List<GuestMethod> methods;
  private final Map<String, GuestMethod> methodsByName;
  private final GuestField[] instanceFields;
  private volatile @Nullable List<List<ExceptionHandler>> handlers;

  Members(InstanceClass owner, ClassModel model) {

    this.model = model;
    List<GuestField> layout = new ArrayList<>();
    InstanceClass superclass = owner.superclass();
    if (superclass != null) {
      Collections.addAll(layout, superclass.members().instanceFields);
    }
    fields = new ArrayList<>(model.fields().size());
    for (FieldModel each : model.fields()) {
      GuestField field = new GuestField(owner, each, fields.size(), layout.size());
      fields.add(field);
      if (!field.isStatic()) {
        layout.add(field);
      }
    }
    instanceFields = layout.toArray(new GuestField[0]);
    methods = new ArrayList<>(model.methods().size());
    methodsByName = HashMap.newHashMap(model.methods().size());
    for (MethodModel each : model.methods()) {
      GuestMethod method = new GuestMethod(owner, each, methods.size());
      methods.add(method);
      method.nextOverload = methodsByName.put(method.name(), method);
    }
  }

  ClassModel model() {
    return model;
  }

  public List<GuestField> fields() {
    return fields;
  }

  public List<GuestMethod> methods() {
    return methods;
  }

  /** The first method to ask has the tables of all read, in one pass over the class file. */
  List<ExceptionHandler> handlersOf(GuestMethod method) {
    List<List<ExceptionHandler>> tables = handlers;
    if (tables == null) {
      handlers = tables = ExceptionHandler.tablesOf(RawClassFile.of(method.owner().model()));
    }
    return tables.get(method.index());
  }

  public @Nullable GuestField field(String name, String descriptor) {
    for (GuestField field : fields) {
      if (field.name().equals(name) && field.descriptor().equals(descriptor)) {
        return field;
      }
    }
    return null;
  }

  /** The first field of the given name, whatever its type. */
  public @Nullable GuestField field(String name) {
    for (GuestField field : fields) {
      if (field.name().equals(name)) {
        return field;
      }
    }
    return null;
  }

  /** A field that this JDK class is known to declare. */
  public GuestField knownField(String name) {
    return Objects.requireNonNull(field(name), name);
  }

  /** The instance fields, the inherited ones first. */
  public List<GuestField> instanceFields() {
    return List.of(instanceFields);
  }

  /** The instance field, declared or inherited, whose {@link GuestField#layoutIndex} is given. */
  public @Nullable GuestField instanceField(int layoutIndex) {
    return layoutIndex >= 0 && layoutIndex < instanceFields.length
        ? instanceFields[layoutIndex]
        : null;
  }

  public @Nullable GuestMethod method(String name, String descriptor) {
    GuestMethod method = methodsByName.get(name);
    while (method != null && !method.descriptor().equals(descriptor)) {
      method = method.nextOverload;
    }
    return method;
  }

  /** The method of the given name, if it has no overload. */
  public @Nullable GuestMethod onlyMethod(String name) {
    GuestMethod method = methodsByName.get(name);
    return method != null && method.nextOverload == null ? method : null;
  }
}
