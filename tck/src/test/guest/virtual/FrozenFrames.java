package guest.virtual;

import static guest.support.Cases.all;
import static guest.support.Cases.once;
import static guest.support.Cases.repeat;

import guest.support.Virtual;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

/** A frame goes on after a switch with all that it had, wherever the switch was. */
public class FrozenFrames {
  final int first;
  final String second;

  FrozenFrames(int first, String second) {
    this.first = pause(first);
    this.second = second + pause(1);
  }

  static int pause(int value) {
    Thread.yield();
    return value;
  }

  static int fail(int value) {
    Thread.yield();
    throw new IllegalStateException("after " + value);
  }

  static Object[] everyKind(int i, long j, float f, double d, String s) {
    byte b = (byte) i;
    long sum = j + pause(1) + b * (long) pause(2);
    double mixed = d * (f + pause(3)) - i++ + pause(i);
    int[] cells = {i, pause(i += 2), i};
    cells[pause(0)] += pause(5);
    return all(b, sum, mixed, s + pause(6) + s, cells, i > pause(7) ? f : d);
  }

  static String handlers() {
    var log = new StringBuilder();
    try {
      try {
        log.append(pause(1)).append(fail(2));
      } finally {
        log.append("finally").append(pause(3));
      }
    } catch (IllegalStateException e) {
      log.append(pause(4)).append(e.getMessage());
    }
    return log.toString();
  }

  static long longLoop() {
    long sum = 0;
    for (int outer = 0; outer < 4; outer++) {
      for (int i = 0; i < 20_000; i++) {
        sum = sum * 31 + (i % 5000 == 4999 ? pause(i) : outer);
      }
    }
    return sum;
  }

  static int deep(int depth) {
    return depth == 0
        ? pause(1) + pause(2)
        : 1 + deep(depth - 1) + (depth % 100 == 0 ? pause(0) : 0);
  }

  static int endless(int depth) {
    return (depth < 500 ? pause(1) : 1) + endless(depth + 1);
  }

  synchronized Object[] locked(Object other, boolean fails) {
    synchronized (other) {
      int value = fails ? fail(0) : pause(1);
      return all(value, Thread.holdsLock(this), Thread.holdsLock(other));
    }
  }

  static Object[] indirectCalls() throws Throwable {
    Class<FrozenFrames> self = FrozenFrames.class;
    var pause =
        MethodHandles.lookup()
            .findStatic(self, "pause", MethodType.methodType(int.class, int.class));
    Supplier<Integer> boxing = () -> pause(1);
    var proxy =
        (IntSupplier)
            Proxy.newProxyInstance(
                self.getClassLoader(), new Class<?>[] {IntSupplier.class}, (_, _, _) -> pause(2));
    return all(
        boxing.get(),
        proxy.getAsInt(),
        List.of(3, 4).stream().map(FrozenFrames::pause).toList(),
        (int) MethodHandles.filterReturnValue(pause, pause).invokeExact(5),
        pause.invoke((Object) 6),
        self.getDeclaredMethod("pause", int.class).invoke(null, 7),
        self.getDeclaredConstructor(int.class, String.class).newInstance(8, "made").second);
  }

  public static void main(String[] args) {
    repeat("every kind", () -> Virtual.run(() -> everyKind(300, 1L << 40, 0.5f, -2.25, "s")));
    repeat("handlers", () -> Virtual.run(FrozenFrames::handlers));
    repeat(
        "constructor", () -> Virtual.run(() -> new FrozenFrames(pause(1), "x" + pause(2)).second));
    repeat("long loop", 2, () -> Virtual.run(FrozenFrames::longLoop));
    repeat("deep", 2, () -> Virtual.run(() -> deep(1000)));
    once("endless", () -> Virtual.run(() -> endless(0)));
    repeat("indirect calls", () -> Virtual.run(FrozenFrames::indirectCalls));
    once(
        "reflected failure",
        () ->
            Virtual.run(
                () -> FrozenFrames.class.getDeclaredMethod("fail", int.class).invoke(null, 1)));
    var object = new FrozenFrames(0, "");
    int[] array = new int[1];
    repeat("monitors held", () -> Virtual.run(() -> object.locked(array, false)));
    repeat(
        "monitors released",
        () -> all(Virtual.run(() -> object.locked(array, true)), object.locked(array, false)));
  }
}
