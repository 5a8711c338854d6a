package dev.granita.model;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import java.lang.reflect.Modifier;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An array class. Its instances are host arrays of the component's host class. */
public final class ArrayClass extends GuestClass {
  public static final int MAX_DIMENSIONS = 255;

  private final GuestClass component;
  private @Nullable Class<?> hostClass;

  ArrayClass(GuestClass component) {
    super("[" + component.descriptor(), component.loader());
    this.component = component;
  }

  public GuestClass component() {
    return component;
  }

  /** The innermost component, which is not an array class. */
  public GuestClass element() {
    return component instanceof ArrayClass array ? array.element() : component;
  }

  public int dimensions() {
    return component instanceof ArrayClass array ? array.dimensions() + 1 : 1;
  }

  @Override
  public String javaName() {
    return element() instanceof InstanceClass element
        ? "[".repeat(dimensions()) + "L" + element.javaName() + ";"
        : name();
  }

  @Override
  public String descriptor() {
    return name();
  }

  @Override
  public GuestModule module() {
    return component.module();
  }

  @Override
  public int modifiers() {
    int access = Modifier.PUBLIC | Modifier.PROTECTED | Modifier.PRIVATE;
    return (component.modifiers() & access) | Modifier.FINAL | Modifier.ABSTRACT;
  }

  @Override
  public InstanceClass superclass() {
    return loader().linker().objectClass();
  }

  @Override
  public List<InstanceClass> interfaces() {
    Linker linker = loader().linker();
    return List.of(
        linker.bootClass("java/lang/Cloneable"), linker.bootClass("java/io/Serializable"));
  }

  @Override
  public Class<?> hostClass() {
    Class<?> known = hostClass;
    if (known == null) {
      hostClass = known = component.hostClass().arrayType();
    }
    return known;
  }

  @Override
  @TruffleBoundary
  public boolean isSubtypeOf(GuestClass other) {
    if (other instanceof ArrayClass array) {
      return component.isSubtypeOf(array.component);
    }
    return other == superclass() || (other.isInterface() && interfaces().contains(other));
  }
}
