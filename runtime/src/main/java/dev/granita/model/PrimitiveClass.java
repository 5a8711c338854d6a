package dev.granita.model;

import dev.granita.classfile.Kind;
import java.lang.reflect.Modifier;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A primitive type, or {@code void}. */
public final class PrimitiveClass extends GuestClass {
  private final Kind kind;

  public PrimitiveClass(Kind kind, GuestLoader bootLoader) {
    super(kind.hostClass().getName(), bootLoader);
    this.kind = kind;
  }

  @Override
  public String descriptor() {
    return String.valueOf(kind.letter());
  }

  @Override
  public GuestModule module() {
    return loader().moduleOf("java/lang");
  }

  @Override
  public Kind kind() {
    return kind;
  }

  @Override
  public int modifiers() {
    return Modifier.PUBLIC | Modifier.FINAL | Modifier.ABSTRACT;
  }

  @Override
  public @Nullable InstanceClass superclass() {
    return null;
  }

  @Override
  public List<InstanceClass> interfaces() {
    return List.of();
  }

  @Override
  public Class<?> hostClass() {
    return kind.hostClass();
  }

  @Override
  public boolean isSubtypeOf(GuestClass other) {
    return this == other;
  }
}
