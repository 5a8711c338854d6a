package dev.granita.intrinsic;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Idempotent;
import com.oracle.truffle.api.dsl.Specialization;
import dev.granita.call.InPlaceCalleeNode;
import dev.granita.model.ArrayClass;
import dev.granita.model.ArrayStorage;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestMethod;
import dev.granita.model.InstanceClass;
import dev.granita.model.ReferenceArrays;
import dev.granita.model.Throw;
import java.lang.reflect.Array;
import org.jspecify.annotations.Nullable;

/** {@code System.arraycopy}. A copy between arrays of one known class is the host's fastest. */
abstract class ArrayCopyNode extends InPlaceCalleeNode {
  ArrayCopyNode(GuestMethod method) {
    super(method);
  }

  @Override
  public final @Nullable Object call(@Nullable Object[] arguments) {
    execute(
        nonNull(arguments[1]),
        intAt(arguments, 2),
        nonNull(arguments[3]),
        intAt(arguments, 4),
        intAt(arguments, 5));
    return null;
  }

  abstract void execute(Object source, int from, Object target, int to, int length);

  @Specialization(
      guards = {"source.getClass() == type", "target.getClass() == type", "isBareArray(type)"},
      limit = "2")
  void sameClass(
      Object source,
      int from,
      Object target,
      int to,
      int length,
      @Cached("classToCache(source)") Class<?> type) {
    Object exactSource = CompilerDirectives.castExact(source, type);
    Object exactTarget = CompilerDirectives.castExact(target, type);
    if ((from | to | length) < 0
        || from > lengthOf(exactSource) - length
        || to > lengthOf(exactTarget) - length) {
      enterSlowPath();
      generic(source, from, target, to, length);
    } else {
      System.arraycopy(exactSource, from, exactTarget, to, length);
    }
  }

  @Idempotent
  static boolean isBareArray(Class<?> type) {
    return type.isArray() && !ArrayStorage[].class.isAssignableFrom(type);
  }

  /** Until the host's top tier compiles it, {@code Array.getLength} is a slow native call. */
  private static int lengthOf(Object array) {
    if (array instanceof byte[] bytes) {
      return bytes.length;
    }
    return array instanceof Object[] references ? references.length : Array.getLength(array);
  }

  @Specialization
  @TruffleBoundary
  void generic(Object source, int from, Object target, int to, int length) {
    try {
      if ((ReferenceArrays.isWrapped(source) || ReferenceArrays.isWrapped(target))
          && source instanceof Object[] references
          && target instanceof Object[] targets) {
        enterVm();
        ReferenceArrays.copy(references, from, targets, to, length);
      } else {
        System.arraycopy(source, from, target, to, length);
      }
    } catch (ArrayStoreException | IndexOutOfBoundsException e) {
      enterVm();
      throw Throw.of(e.getClass().getName().replace('.', '/'), inGuestTerms(e, source, target));
    }
  }

  /** The host's message is HotSpot's, but for the names of the mirrors in it. */
  private String inGuestTerms(RuntimeException failure, Object... arrays) {
    String message = String.valueOf(failure.getMessage());
    for (Object array : arrays) {
      GuestClass type = jvm().classes().classOf(array);
      if ((type instanceof ArrayClass arrayClass ? arrayClass.element() : type)
          instanceof InstanceClass named) {
        message = message.replace(named.mirror().instanceType().getName(), named.javaName());
      }
    }
    return message;
  }
}
