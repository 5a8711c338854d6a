package guest.continuations;

import static guest.support.Checks.equal;
import static guest.support.Checks.fails;
import static guest.support.Streams.copy;
import static guest.support.Streams.write;

import dev.granita.continuation.Continuation;
import dev.granita.continuation.Generator;
import guest.support.Trusted;
import java.io.NotSerializableException;
import java.io.Serializable;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** What can be written and read back, and what is refused. */
public final class Storing {
  private Storing() {}

  /** Takes each value from a fresh copy. */
  private static List<Object> drain(Generator.Body<Object> body) throws Exception {
    List<Object> values = new ArrayList<>();
    for (var generator = copy(new Generator<>(body)); generator.hasNext(); ) {
      generator = copy(generator);
      values.add(generator.next());
    }
    return values;
  }

  private static void refused(String text, Generator.Body<Object> body) {
    var generator = new Generator<>(body);
    generator.next();
    fails(NotSerializableException.class, text, () -> write(generator));
    equal(false, generator.hasNext());
  }

  static int emitted(Generator<Object> out, int value) {
    out.emit(value);
    return value;
  }

  public static void copiesGoTheirOwnWays() throws Exception {
    var original =
        new Generator<Object>(
            out -> {
              for (var text = new StringBuilder(); ; ) {
                out.emit(text.append('x').toString());
              }
            });
    original.next();
    var copy = copy(original);
    equal(List.of("xx", "xxx", "xx"), List.of(original.next(), original.next(), copy.next()));
  }

  public static void framesOfTheBytecodeBehindAKernel() throws Exception {
    equal(
        List.of(1, "checkIndex", "out of range"),
        drain(
            out -> {
              BiFunction<String, Object, RuntimeException> formatter =
                  (BiFunction<String, Object, RuntimeException> & Serializable)
                      (check, _) -> {
                        out.emit(check);
                        return new IllegalStateException("out of range");
                      };
              for (int index = 1; index <= 2; index++) {
                try {
                  out.emit((int) checkIndex().invokeExact(index, 2, formatter));
                } catch (Throwable e) {
                  out.emit(e.getMessage());
                }
              }
            }));
  }

  private static MethodHandle checkIndex() throws ReflectiveOperationException {
    return Trusted.lookup()
        .findStatic(
            Class.forName("jdk.internal.util.Preconditions"),
            "checkIndex",
            MethodType.methodType(int.class, int.class, int.class, BiFunction.class));
  }

  public static void aFinishedOneStaysSo() throws Exception {
    var continuation = new Continuation(Continuation::suspend);
    continuation.resume();
    continuation = copy(continuation);
    equal(false, continuation.resume());
    equal(true, copy(continuation).isDone());
  }

  private static int depth(Generator<Object> out, int left) {
    return left == 0 ? emitted(out, 0) : 1 + depth(out, left - 1);
  }

  public static void deepRecursion() throws Exception {
    equal(List.of(0, 300), drain(out -> out.emit(depth(out, 300))));
  }

  private record Pair(int first, int second) {}

  private static class Base implements Serializable {
    final int first;

    Base(int first) {
      this.first = first;
    }
  }

  private static final class Derived extends Base {
    final int second;

    Derived(Generator<Object> out) {
      super(emitted(out, 1));
      second = emitted(out, 2);
    }

    Derived(Generator<Object> out, int early) {
      second = early;
      super(emitted(out, 1));
    }
  }

  public static void objectsUnderConstruction() throws Exception {
    equal(
        List.of(1, 2, "Pair[first=1, second=2]"),
        drain(out -> out.emit(new Pair(emitted(out, 1), emitted(out, 2)).toString())));
    equal(
        List.of(1, 2, 12),
        drain(
            out -> {
              var made = new Derived(out);
              out.emit(made.first * 10 + made.second);
            }));
    refused("not yet called super()", out -> new Derived(out, 7));
  }

  public static void throughAMethodHandle() throws Exception {
    Generator.Body<Object> body =
        out -> {
          try {
            var type = MethodType.methodType(int.class, Generator.class, int.class);
            var handle = MethodHandles.lookup().findStatic(Storing.class, "emitted", type);
            out.emit(1 + (int) handle.invokeExact(out, 4));
          } catch (Throwable e) {
            throw new AssertionError(e);
          }
        };
    equal(List.of(4, 5), drain(body));
  }

  public static void onlyLiveVariablesCount() throws Exception {
    equal(
        List.of(true, 2),
        drain(
            out -> {
              Thread thread = Thread.currentThread();
              out.emit(thread.isAlive());
              out.emit(2);
            }));
    refused(
        "java.lang.Object, which a frame of guest.continuations.Storing.lambda$",
        out -> {
          Object needed = new Object();
          out.emit(1);
          needed.hashCode();
        });
  }

  private static void reflect(Generator<Object> out) {
    try {
      Storing.class.getDeclaredMethod("emitted", Generator.class, int.class).invoke(null, out, 1);
    } catch (ReflectiveOperationException e) {
      throw new AssertionError(e);
    }
  }

  private static void nest(Generator<Object> out) {
    new Continuation(_ -> out.emit(1)).resume();
  }

  public static void framesThatCannotBeStored() {
    refused(
        "Storing.reflect(dev.granita.continuation.Generator)': it calls"
            + " guest.continuations.Storing.emitted through reflection",
        Storing::reflect);
    refused("Storing.nest(dev.granita.continuation.Generator)': it resumes another", Storing::nest);
    refused(
        ".get()': its class is hidden",
        out -> {
          // The class of the method reference boxes the result, so its frame has work left.
          Supplier<Object> boxing = new Emitter(out)::emitOne;
          boxing.get();
        });
    new Continuation(self -> fails(NotSerializableException.class, "running", () -> write(self)))
        .resume();
  }

  private record Emitter(Generator<Object> out) {
    int emitOne() {
      return emitted(out, 1);
    }
  }
}
