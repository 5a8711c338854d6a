package guest.bytecode;

import guest.support.Cases;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.function.IntUnaryOperator;

/** Table and lookup switches, at their bounds. */
public class Switches {
  private static final int MIN = Integer.MIN_VALUE;
  private static final int MAX = Integer.MAX_VALUE;
  private static final int[] KEYS = {
    0, 1, 2, 3, 4, 5, 6, -1, -2, -3, 100, 1000, 65536, MIN, MIN + 1, MIN + 3, MAX - 3, MAX - 1, MAX
  };

  static int withGapsAndFallThrough(int key) {
    int result = 0;
    switch (key) {
      case -2:
        result += 1;
      case -1:
        result += 10;
        break;
      case 1:
      case 2:
        result += 100;
      default:
        result += 1000;
      case 5:
        result += 10000;
    }
    return result;
  }

  static int atTheBottom(int key) {
    return switch (key) {
      case MIN -> 1;
      case MIN + 1 -> 2;
      case MIN + 2 -> 3;
      default -> 4;
    };
  }

  static int atTheTop(int key) {
    return switch (key) {
      case MAX - 2 -> 1;
      case MAX - 1 -> 2;
      case MAX -> 3;
      default -> 4;
    };
  }

  static int sparse(int key) {
    return switch (key) {
      case MIN -> 1;
      case -3 -> 2;
      case 0 -> 3;
      case 1000 -> 4;
      case 65536 -> 5;
      case MAX -> 6;
      default -> 7;
    };
  }

  static int onlyDefault(int key) {
    switch (key++) {
      default:
        return key;
    }
  }

  static int stateMachine(int state) {
    for (int steps = 0; ; steps++) {
      switch (state & 7) {
        case 0 -> state += 3;
        case 1, 2 -> state = state * 2 + 2;
        case 3 -> state--;
        case 4 -> {
          state++;
          continue;
        }
        default -> {
          return state + steps;
        }
      }
    }
  }

  static int onCollidingStrings(int key) {
    return switch (new String[] {"Aa", "BB", "C#", ""}[key & 3]) {
      case "Aa" -> 1;
      case "BB" -> 2;
      case "" -> 3;
      default -> 4;
    };
  }

  static int onEnum(int key) {
    return switch (TimeUnit.values()[key & 3]) {
      case NANOSECONDS -> 1;
      case SECONDS -> 2;
      default -> 3;
    };
  }

  private static void tabulate(String label, IntUnaryOperator method) {
    Cases.repeat(label + " of one key", () -> method.applyAsInt(1));
    Cases.repeat(label, 3, () -> Arrays.stream(KEYS).map(method).toArray());
  }

  public static void main(String[] args) {
    tabulate("gaps", Switches::withGapsAndFallThrough);
    tabulate("bottom", Switches::atTheBottom);
    tabulate("top", Switches::atTheTop);
    tabulate("sparse", Switches::sparse);
    tabulate("only default", Switches::onlyDefault);
    tabulate("state machine", Switches::stateMachine);
    tabulate("strings", Switches::onCollidingStrings);
    tabulate("enum", Switches::onEnum);
  }
}
