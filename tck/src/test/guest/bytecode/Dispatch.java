package guest.bytecode;

import static guest.support.Cases.all;
import static guest.support.Cases.repeat;

import java.util.ArrayList;
import java.util.List;

/** Call sites that meet one more class at a time, until they have outgrown every cache. */
public class Dispatch {
  /** Some classes inherit each method, so a site's targets are fewer than its classes. */
  static class Base {
    int field = 1000;

    boolean isOdd() {
      return false;
    }

    int size() {
      return field;
    }

    long wide(int n) {
      return n < 0 ? Long.MIN_VALUE : size() * (long) n;
    }

    float narrow() {
      return -0f;
    }

    double real() {
      return Double.NaN;
    }

    Object name() {
      return null;
    }
  }

  static class Odd extends Base {
    @Override
    boolean isOdd() {
      return true;
    }

    @Override
    int size() {
      return -1;
    }

    @Override
    double real() {
      return field / 3.0;
    }
  }

  static List<Base> receivers() {
    return List.of(
        new Base(),
        new Base() {},
        new Odd(),
        new Odd() {},
        new Base() {
          @Override
          long wide(int n) {
            return 1L << 40;
          }
        },
        new Odd() {
          @Override
          float narrow() {
            return field;
          }
        },
        new Base() {
          @Override
          Object name() {
            return "named";
          }
        },
        new Odd() {},
        new Base() {
          @Override
          int size() {
            return field++;
          }
        },
        new Odd() {
          @Override
          Object name() {
            throw new IllegalStateException("the last");
          }
        });
  }

  static Object[] ask(Base receiver, int n) {
    return all(
        receiver.isOdd(),
        receiver.size(),
        receiver.wide(n),
        receiver.narrow(),
        receiver.real(),
        receiver.name());
  }

  public static void main(String[] args) {
    for (int count : new int[] {1, 2, 4, 8, 9, 10}) {
      repeat(
          count + " classes",
          () -> {
            List<Object> answers = new ArrayList<>();
            for (Base receiver : receivers().subList(0, count)) {
              answers.add(ask(receiver, answers.size() - 1));
            }
            return answers.toArray();
          });
    }
  }
}
