package dev.granita.interop;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import dev.granita.classfile.Kind;
import dev.granita.model.Execution;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestException;
import dev.granita.model.GuestMethod;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.thread.Carrier;
import dev.granita.thread.Visitors;
import dev.granita.vm.Jvm;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where calls and values cross between one context's guest and everything else. */
public final class Border {
  final Jvm jvm;
  final BoxCache boxes;

  /**
   * The foreign dates and big integers that came in as an {@code Object}, and the host's
   * exceptions, by their copies. A guest that only keeps or passes on such a value gives it back as
   * itself.
   */
  final Map<Object, Object> originals = Collections.synchronizedMap(new WeakHashMap<>());

  private final Visitors visitors;
  private final InstanceClass stringClass;

  /** {@code admission} gives a host thread its guest thread, and boots the JDK if need be. */
  public Border(Jvm jvm, Supplier<Carrier> admission) {
    this.jvm = jvm;
    this.boxes = new BoxCache(jvm.classes().boxes());
    this.visitors = new Visitors(jvm.threads(), admission);
    this.stringClass = jvm.classes().bootClass("java/lang/String");
  }

  public Jvm jvm() {
    return jvm;
  }

  Carrier carrier() {
    return visitors.current();
  }

  /** A context with no threads of its own runs its cleaners on those that call it. */
  void runChores(Carrier carrier) {
    jvm.threads().runChores(carrier);
  }

  /** Runs what may call guest code, on any thread. What the guest throws leaves as interop. */
  @TruffleBoundary
  public <T extends @Nullable Object> T enter(Supplier<T> action) {
    Carrier carrier = carrier();
    Execution outer = carrier.arrive();
    try {
      return action.get();
    } catch (GuestException | StackOverflowError | OutOfMemoryError e) {
      throw export(carrier, e);
    } finally {
      carrier.depart(outer);
    }
  }

  /** Runs a store. That of null may throw, since the variable may be null-restricted. */
  @TruffleBoundary
  void store(@Nullable Object value, Runnable store) {
    if (value != null) {
      store.run();
      return;
    }
    enter(
        () -> {
          store.run();
          return null;
        });
  }

  /** The exception for the host, given the guest's or the VM's own lack of stack or heap. */
  @TruffleBoundary
  RuntimeException export(Carrier carrier, Throwable thrown) {
    GuestException exception =
        thrown instanceof VirtualMachineError error
            ? carrier.exhausted(error)
            : (GuestException) thrown;
    Object value = toInterop(exception.throwable());
    try {
      // With assertions on, the library takes an overflow of the stack for a broken contract.
      return value instanceof ThrowableValue own
          ? own.throwException()
          : InteropLibrary.getUncached().throwException(value);
    } catch (UnsupportedMessageException e) {
      throw CompilerDirectives.shouldNotReachHere(e);
    } catch (AbstractTruffleException exported) {
      return exported;
    }
  }

  /** Calls a method of the JDK, with dispatch on the first argument unless it is static. */
  @TruffleBoundary
  @Nullable Object call(JdkMethod named, @Nullable Object... arguments) {
    GuestMethod method = named.in(jvm.classes());
    return enter(
        () -> method.isStatic() ? method.invoke(arguments) : method.invokeVirtual(arguments));
  }

  int callInt(JdkMethod method, @Nullable Object... arguments) {
    return (Integer) Objects.requireNonNull(call(method, arguments));
  }

  long callLong(JdkMethod method, @Nullable Object... arguments) {
    return (Long) Objects.requireNonNull(call(method, arguments));
  }

  boolean callBoolean(JdkMethod method, @Nullable Object... arguments) {
    return callInt(method, arguments) != 0;
  }

  String callString(JdkMethod method, @Nullable Object... arguments) {
    return call(method, arguments) instanceof GuestObject text
        ? jvm.strings().toHost(text)
        : "null";
  }

  /** The interop value for a guest value that is boxed as in a call. Void gives null. */
  public Object toInterop(Kind kind, @Nullable Object value) {
    if (kind == Kind.REFERENCE || value == null) {
      return toInterop(value);
    } else if (kind == Kind.BOOLEAN) {
      return (Integer) value != 0;
    } else if (kind == Kind.BYTE) {
      return (byte) (int) (Integer) value;
    } else if (kind == Kind.CHAR) {
      return (char) (int) (Integer) value;
    } else if (kind == Kind.SHORT) {
      return (short) (int) (Integer) value;
    }
    return value;
  }

  /** The interop value for a guest reference. Strings and boxes become the host's. */
  public Object toInterop(@Nullable Object reference) {
    if (reference == null) {
      return NullValue.INSTANCE;
    }
    GuestClass type = jvm.classes().classOf(reference);
    return type == stringClass && jvm.strings().isConstructed((GuestObject) reference)
        ? jvm.strings().toHost((GuestObject) reference)
        : typeOf(type).wrap(reference);
  }

  /** A class, with its static members and its constructors. */
  public Object staticsOf(GuestClass type) {
    return new TypeValue(this, type, true);
  }

  ValueType typeOf(GuestClass type) {
    return type.valueType instanceof ValueType known ? known : describe(type);
  }

  /** Threads that race here make equivalent types. */
  @TruffleBoundary
  private ValueType describe(GuestClass type) {
    ValueType made = new ValueType(this, type);
    type.valueType = made;
    return made;
  }

  ExpectedType anyObject() {
    return typeOf(jvm.classes().objectClass()).expected();
  }

  /** The guest value that an interop value stands for, if it is one of this context's. */
  @Nullable GuestValue own(Object value) {
    Object inner = value instanceof ThrownException thrown ? thrown.value : value;
    return inner instanceof GuestValue guest && guest.border == this ? guest : null;
  }
}
