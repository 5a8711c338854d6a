import dev.granita.continuation.Continuation;
import dev.granita.continuation.Generator;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.List;

/**
 * The source of {@code Sample.class}, which wrote {@code sample.ser} when it got the argument
 * "write". Every release must read that stream, so never make either file again.
 */
public final class Sample {
  private Sample() {}

  public static void main(String[] arguments) throws Exception {
    if (arguments[0].equals("write")) {
      var started = new Generator<String>(Sample::everyKind);
      started.hasNext();
      var fresh = new Generator<String>(out -> out.emit("fresh"));
      var done = new Continuation(_ -> {});
      done.resume();
      try (var out = new ObjectOutputStream(new FileOutputStream(arguments[1]))) {
        out.writeObject(List.of(started, fresh, done));
      }
      return;
    }
    try (var in = new ObjectInputStream(new FileInputStream(arguments[1]))) {
      List<?> stored = (List<?>) in.readObject();
      for (Object generator : stored.subList(0, 2)) {
        for (Object value : (Generator<?>) generator) {
          System.out.println(value);
        }
      }
      System.out.println(((Continuation) stored.get(2)).isDone());
    }
  }

  private static void everyKind(Generator<String> out) {
    float ratio = 1.5f;
    double half = -0.5;
    int[] shared = {7};
    Object alias = shared;
    Object nothing = null;
    for (long big = 1L << 40; big < (1L << 40) + 2; big++) {
      try {
        var text = new StringBuilder(String.valueOf(big + descend(out, 2, shared)));
        out.emit(text + " " + ratio + " " + half + " " + (alias == shared) + " " + nothing);
      } catch (IllegalStateException e) {
        out.emit("caught " + e.getMessage());
      }
    }
  }

  private static int descend(Generator<String> out, int depth, int[] counter) {
    switch (depth) {
      case 0 -> out.emit("at " + counter[0]);
      case 1, 2 -> {
        return 100_000 + descend(out, depth - 1, counter);
      }
      default -> throw new AssertionError(int[][].class);
    }
    if (counter[0]++ == 8) {
      throw new IllegalStateException("eight");
    }
    return counter[0];
  }
}
