package guest.bytecode;

import static guest.support.Cases.all;
import static guest.support.Cases.attempt;
import static guest.support.Cases.once;
import static guest.support.Cases.outcome;
import static guest.support.Cases.repeat;

import guest.support.Tables;
import java.util.List;

/** Handlers, {@code finally}, and exceptions that first appear in compiled code. */
public class Exceptions {
  static class Custom extends Exception {
    Custom(String message) {
      super(message);
    }
  }

  record Resource(String name, StringBuilder log) implements AutoCloseable {
    @Override
    public void close() throws Custom {
      log.append(name);
      throw new Custom(name);
    }
  }

  private static final List<Integer> KINDS =
      List.of(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8);

  static int raise(int kind) throws Custom {
    return switch (kind) {
      case 1 -> throw new Custom("checked");
      case 2 -> throw new AssertionError("error");
      case 3 -> 1 / (kind - 3);
      case 4 -> ((int[]) null).length;
      case 5 -> (Integer) (Object) "text";
      case 6 -> (new int[0])[kind];
      case 7 -> (new int[-kind]).length;
      case 8 -> throw null;
      default -> 0;
    };
  }

  static String classify(int kind) {
    try {
      try {
        return "returned " + raise(kind);
      } catch (ArithmeticException | ClassCastException e) {
        return "inner";
      } catch (NullPointerException e) {
        throw new IllegalStateException(e);
      }
    } catch (Custom e) {
      return e.getMessage();
    } catch (RuntimeException e) {
      return e.getClass().getName();
    }
  }

  static int finallyWins(int kind) {
    int result = 1;
    try {
      try {
        return result + raise(kind);
      } finally {
        result += 10;
        if (kind % 2 == 1) {
          return result;
        }
      }
    } catch (Throwable e) {
      return -result;
    }
  }

  static int unwindsFrames(int depth, int[] cleanUps) throws Custom {
    try {
      return depth == 0 ? raise(1) : unwindsFrames(depth - 1, cleanUps);
    } finally {
      cleanUps[0]++;
    }
  }

  public static void main(String[] args) {
    Tables.each("classify", KINDS, Exceptions::classify);
    Tables.each("finally", KINDS, Exceptions::finallyWins);
    int[] cleanUps = {0};
    once("deep", () -> all(outcome(() -> unwindsFrames(50, cleanUps)), cleanUps));
    Error shared = new Error();
    repeat(
        "identity",
        () -> {
          try {
            throw shared;
          } catch (Error e) {
            return e == shared;
          }
        });
    once(
        "suppressed",
        () -> {
          StringBuilder log = new StringBuilder();
          try (Resource a = new Resource("a", log);
              Resource b = new Resource("b", log)) {
            return raise(3);
          } catch (ArithmeticException e) {
            return all(log, e, e.getSuppressed());
          }
        });
    attempt(
        "assertions are off",
        () -> {
          assert args == null;
        });
  }
}
