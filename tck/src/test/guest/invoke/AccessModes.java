package guest.invoke;

import static guest.support.AccessModeSites.tryEveryMode;
import static guest.support.Cases.show;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** Every access mode, for every type, on every sort of variable. */
public class AccessModes {
  static class Variables {
    static boolean sz;
    static byte sb;
    static char sc;
    static short ss;
    static int si;
    static long sj;
    static float sf;
    static double sd;
    static String sl;
    static final int FIXED = 1;
    boolean z;
    byte b;
    char c;
    short s;
    int i;
    long j;
    float f;
    double d;
    String l;
    final int fixed = 2;
  }

  /** A field's name, and two values whose sum carries from byte to byte. */
  private static final Object[][] SAMPLES = {
    {"z", true, false},
    {"b", (byte) -3, (byte) 6},
    {"c", '\u80f1', '\u9032'},
    {"s", (short) -300, (short) 0x1ff},
    {"i", 0x12f4f6f8, -0x01020304},
    {"j", 0x12f4f6f8_9abcdef0L, -0x01020304_05060708L},
    {"f", 1.5f, -0f},
    {"d", Double.NaN, 8d},
    {"l", "one", null}
  };

  public static void main(String[] args) throws ReflectiveOperationException {
    MethodHandles.Lookup lookup = MethodHandles.lookup();
    Variables variables = new Variables();
    for (Object[] sample : SAMPLES) {
      Field field = Variables.class.getDeclaredField((String) sample[0]);
      Class<?> type = field.getType();
      Object one = sample[1];
      Object two = sample[2];
      VarHandle own = lookup.unreflectVarHandle(field);
      System.out.println(type + " field: " + tryEveryMode(own, one, two, variables));
      VarHandle shared = lookup.findStaticVarHandle(Variables.class, "s" + sample[0], type);
      System.out.println(type + " static: " + tryEveryMode(shared, one, two));
      Object array = Array.newInstance(type, 3);
      VarHandle element = MethodHandles.arrayElementVarHandle(array.getClass());
      System.out.println(type + " element: " + tryEveryMode(element, one, two, array, 1));
      System.out.println(show(array));
      if (type.isPrimitive() && type != boolean.class && type != byte.class) {
        views(type, one, two);
      }
    }
    VarHandle fixed = lookup.findVarHandle(Variables.class, "fixed", int.class);
    System.out.println("final: " + tryEveryMode(fixed, 3, 4, variables));
    VarHandle constant = lookup.findStaticVarHandle(Variables.class, "FIXED", int.class);
    System.out.println("static final: " + tryEveryMode(constant, 3, 4));
    refusals();
  }

  private static void views(Class<?> type, Object one, Object two) {
    for (ByteOrder order : List.of(ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN)) {
      String label = type + " " + order;
      byte[] bytes = new byte[20];
      VarHandle inArray = MethodHandles.byteArrayViewVarHandle(type.arrayType(), order);
      System.out.println(label + " bytes: " + tryEveryMode(inArray, one, two, bytes, 1));
      VarHandle inBuffer = MethodHandles.byteBufferViewVarHandle(type.arrayType(), order);
      ByteBuffer heap = ByteBuffer.wrap(bytes).slice(9, 11);
      System.out.println(label + " heap: " + tryEveryMode(inBuffer, one, two, heap, 1));
      System.out.println(show(bytes));
      ByteBuffer direct = ByteBuffer.allocateDirect(20);
      System.out.println(label + " direct: " + tryEveryMode(inBuffer, one, two, direct, 8));
      direct.get(bytes);
      System.out.println(show(bytes));
    }
  }

  private static void refusals() {
    VarHandle ints = MethodHandles.byteBufferViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);
    ByteBuffer direct = ByteBuffer.allocateDirect(16).limit(11);
    System.out.println("misaligned: " + tryEveryMode(ints, 1, 2, direct, 7));
    System.out.println("past the limit: " + tryEveryMode(ints, 1, 2, direct, 8));
    System.out.println("negative: " + tryEveryMode(ints, 1, 2, direct, -4));
    System.out.println("read-only: " + tryEveryMode(ints, 1, 2, direct.asReadOnlyBuffer(), 0));
    System.out.println("null: " + tryEveryMode(ints, 1, 2, null, 0));
  }
}
