package guest.bytecode;

import static guest.support.Cases.all;

import guest.support.Tables;
import java.util.Arrays;

/** Fields of every kind: defaults, hiding, lookup through interfaces, and null receivers. */
public class FieldAccess {
  interface Table {
    int[] SHARED = {1};
  }

  static class Plain implements Table {
    static boolean staticZ;
    static byte staticB;
    static char staticC;
    static short staticS;
    static int staticI;
    static long staticJ;
    static float staticF;
    static double staticD;
    static String staticL;
    boolean z;
    byte b;
    char c;
    short s;
    int i;
    long j;
    float f;
    double d;
    Plain next;
  }

  static class Hiding extends Plain {
    static volatile long counter;
    volatile boolean z;
    volatile byte b;
    volatile char c;
    volatile short s;
    volatile long i;
    volatile float f;
    volatile double d;
    volatile Object next;
  }

  /** Its final field is read before and after it is set, so it must not be folded too early. */
  static class Early {
    final int value;
    final int before = peek();

    Early(int value) {
      this.value = value;
    }

    int peek() {
      return value;
    }
  }

  static Object[] plain(Plain p, int n) {
    return all(
        p.z ^= n > 0,
        p.b += n,
        (int) (p.c += n),
        p.s += n,
        p.i++,
        p.j -= n,
        p.f += n,
        p.d -= n,
        p.next == null);
  }

  static Object[] hiding(Hiding p, int n) {
    p.next = "next";
    return all(
        p.z ^= n > 0,
        p.b -= n,
        (int) (p.c -= n),
        p.s -= n,
        p.i--,
        p.f -= n,
        p.d += n,
        p.next,
        Hiding.counter += n);
  }

  static Object[] statics(int n) {
    return all(
        Hiding.staticZ ^= true,
        Plain.staticB += n,
        (int) (Plain.staticC += n),
        Plain.staticS += n,
        Plain.staticI += n,
        Hiding.staticJ += n,
        Plain.staticF += n,
        Plain.staticD += n,
        Plain.staticL = Plain.staticL == null ? "set" : null,
        Hiding.SHARED[0]++);
  }

  static int aliased(Plain a, Plain b) {
    a.i = 1;
    return a.i + (b.i = 10) + a.i + (b.i += a.i++) + a.i;
  }

  public static void main(String[] args) {
    Hiding both = new Hiding();
    Tables.each("plain", Tables.INTS, n -> plain(both, n));
    Tables.each("hiding", Tables.INTS, n -> hiding(both, n));
    Tables.each("static", Tables.INTS, FieldAccess::statics);
    Tables.pairs("aliases", Arrays.asList(new Plain(), both, null), FieldAccess::aliased);
    Tables.each(
        "final",
        Tables.INTS,
        n -> {
          Early early = new Early(n);
          return all(early.before, early.peek());
        });
  }
}
