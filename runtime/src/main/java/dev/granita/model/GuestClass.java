package dev.granita.model;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.classfile.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A guest class, interface, array class or primitive type. */
public abstract sealed class GuestClass permits InstanceClass, ArrayClass, PrimitiveClass {
  private final String name;
  private final GuestLoader loader;
  private final DispatchTable dispatchTable = new DispatchTable(this);
  private volatile @Nullable ArrayClass arrayClass;
  @CompilationFinal private volatile @Nullable GuestObject classObject;

  /** What interop has worked out about this class, once a value of it has left the guest. */
  public @Nullable Object valueType;

  GuestClass(String name, GuestLoader loader) {
    this.name = name;
    this.loader = loader;
  }

  /** The internal name: {@code java/lang/String}, {@code [I} or {@code int}. */
  public final String name() {
    return name;
  }

  /** The name that {@code Class.getName} gives. */
  public String javaName() {
    return name.replace('/', '.');
  }

  public abstract String descriptor();

  /** The defining loader. An array class has its element's. */
  public final GuestLoader loader() {
    return loader;
  }

  public abstract GuestModule module();

  /** The kind of a variable of this type. */
  public Kind kind() {
    return Kind.REFERENCE;
  }

  /** What {@code Class.getModifiers} gives. */
  public abstract int modifiers();

  public boolean isInterface() {
    return false;
  }

  /** The superclass in the class file: {@code Object} for an interface too. */
  public abstract @Nullable InstanceClass superclass();

  /** The direct superinterfaces. */
  public abstract List<InstanceClass> interfaces();

  /** The host type that exactly the instances of this type are instances of. */
  public abstract Class<?> hostClass();

  public abstract boolean isSubtypeOf(GuestClass other);

  public final boolean isInstance(@Nullable Object object) {
    return hostClass().isInstance(object);
  }

  public final DispatchTable dispatchTable() {
    return dispatchTable;
  }

  public final ArrayClass arrayClass() {
    ArrayClass known = arrayClass;
    return known != null ? known : makeArrayClass();
  }

  @TruffleBoundary
  private synchronized ArrayClass makeArrayClass() {
    ArrayClass made = arrayClass;
    if (made == null) {
      arrayClass = made = new ArrayClass(this);
    }
    return made;
  }

  /** The guest's {@code java.lang.Class} for this type. */
  public final GuestObject classObject() {
    GuestObject known = classObject;
    if (known == null && CompilerDirectives.isPartialEvaluationConstant(this)) {
      CompilerDirectives.transferToInterpreterAndInvalidate();
    }
    return known != null ? known : makeClassObject();
  }

  /** Null if nothing has asked for {@link #classObject} yet. */
  public final @Nullable GuestObject existingClassObject() {
    return classObject;
  }

  @TruffleBoundary
  private GuestObject makeClassObject() {
    GuestObject made = loader.linker().newClassObject(this);
    synchronized (this) {
      GuestObject raced = classObject;
      if (raced != null) {
        return raced;
      }
      classObject = made;
      return made;
    }
  }

  @Override
  public final String toString() {
    return javaName();
  }
}
