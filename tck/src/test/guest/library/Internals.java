package guest.library;

import static guest.support.Cases.all;

import guest.support.Tally;
import guest.support.Trusted;
import java.lang.invoke.MethodHandle;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/** The JDK's private methods that have kernels, called with arguments that the JDK never gives. */
public class Internals {
  private static final int CALLS = 120;

  public static void main(String[] arguments) throws Exception {
    call("java.lang.StringLatin1", "inflate", "indexOfChar", "indexOf");
    call("java.lang.StringUTF16", "getChar", "putChar", "compress", "toBytes", "getChars");
    call(
        "java.lang.StringCoding",
        "countPositives",
        "countNonZeroAsciiLatin1",
        "implEncodeAsciiArray");
    call("jdk.internal.util.ArraysSupport", "hashCode", "hashCodeOfUnsigned");
    call(
        "java.math.BigInteger",
        "mulAdd",
        "implMultiplyToLen",
        "add",
        "subtract",
        "shiftLeftImplWorker",
        "shiftRightImplWorker");
    Tally.print();
  }

  private static void call(String className, String... names) throws Exception {
    Method[] methods = Class.forName(className).getDeclaredMethods();
    Arrays.sort(methods, Comparator.comparing(Method::toString));
    for (Method method : methods) {
      if (Modifier.isStatic(method.getModifiers())
          && List.of(names).contains(method.getName())
          && !List.of(method.getParameterTypes()).contains(Object[].class)) {
        MethodHandle handle = Trusted.lookup().unreflect(method);
        Random random = new Random(9);
        for (int i = 0; i < CALLS; i++) {
          Object[] values =
              Arrays.stream(method.getParameterTypes())
                  .map(type -> valueOf(type, random))
                  .toArray();
          Tally.add(method.toString(), () -> all(outcome(handle, values), values));
        }
      }
    }
  }

  private static Object outcome(MethodHandle handle, Object[] values) {
    try {
      return handle.invokeWithArguments(values);
    } catch (Throwable thrown) {
      return thrown.getClass();
    }
  }

  private static Object valueOf(Class<?> type, Random random) {
    if (type == char.class) {
      return (char) random.nextInt(300);
    } else if (!type.isArray()) {
      return random.nextInt(25) == 0 ? -1 : random.nextInt(5);
    }
    Object array = Array.newInstance(type.componentType(), random.nextInt(12));
    for (int i = 0; i < Array.getLength(array); i++) {
      int element = random.nextInt(6) == 0 ? -1 : random.nextInt(2);
      if (array instanceof char[] characters) {
        characters[i] = (char) element;
      } else {
        Array.setByte(array, i, (byte) element);
      }
    }
    return random.nextInt(40) == 0 ? null : array;
  }
}
