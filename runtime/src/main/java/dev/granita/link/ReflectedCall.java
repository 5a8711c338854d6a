package dev.granita.link;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import dev.granita.classfile.Kind;
import dev.granita.model.GuestMethod;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an accessor of core reflection calls. It is the accessor's peer, and takes the place of its
 * method handle. Every field is final, so it folds where a node has cached it.
 */
public final class ReflectedCall {
  public final GuestMethod method;
  public final boolean isStatic;
  public final boolean dispatches;

  /** Such a method cannot be called reflectively. */
  public final boolean isSignaturePolymorphic;

  /** The accessor was made by the class's own initializer, so other threads may have to wait. */
  public final boolean mayAwaitInitialization;

  /** Whether the method has one more parameter, for the caller's class. */
  public final boolean takesCaller;

  /** For a constructor, the {@code Class} to make an instance of. */
  public final @Nullable GuestObject instantiated;

  /** The {@code valueOf} that boxes a primitive result. */
  public final @Nullable GuestMethod boxing;

  @CompilationFinal(dimensions = 1)
  public final ReflectedParameter[] parameters;

  private ReflectedCall(
      Classes classes,
      GuestMethod method,
      boolean takesCaller,
      @Nullable InstanceClass instantiated) {
    this.method = method;
    this.takesCaller = takesCaller;
    this.instantiated = instantiated == null ? null : instantiated.classObject();
    isStatic = method.isStatic();
    dispatches = !method.isStaticallyBound();
    isSignaturePolymorphic = method.isSignaturePolymorphic();
    mayAwaitInitialization = isStatic && !method.owner().initialization().isComplete();
    Kind result = method.signature().resultKind();
    boxing =
        result == Kind.REFERENCE || result == Kind.VOID ? null : classes.boxes().valueOf(result);
    List<String> descriptors = method.signature().parameters();
    parameters = new ReflectedParameter[descriptors.size() - (takesCaller ? 1 : 0)];
    for (int i = 0; i < parameters.length; i++) {
      parameters[i] =
          new ReflectedParameter(classes, method.owner().constants().typeOf(descriptors.get(i)));
    }
  }

  /** A caller-sensitive method is called through its adapter, if it has one. */
  public static ReflectedCall ofMethod(Classes classes, GuestMethod method) {
    GuestMethod adapter =
        method.isCallerSensitive()
            ? method
                .owner()
                .members()
                .method(method.name(), method.descriptor().replace(")", "Ljava/lang/Class;)"))
            : null;
    return new ReflectedCall(classes, adapter == null ? method : adapter, adapter != null, null);
  }

  /** Serialization runs the constructor of a superclass of the class that it instantiates. */
  public static ReflectedCall ofConstructor(
      Classes classes, GuestMethod constructor, InstanceClass instantiated) {
    return new ReflectedCall(classes, constructor, false, instantiated);
  }
}
