package guest.support;

/** The base of an assembled program: a set of methods from {@code int} to {@code long}. */
public abstract class Subject {
  private static final int[] INPUTS = {0, 1, 2, 3, -1, 7, 0x18182, Integer.MIN_VALUE};

  /** Calls the method with this number. */
  protected abstract long dispatch(int method, int input);

  /** Lets each method compile for one input, then has the others deoptimize it. */
  protected final void runAll(String names) {
    int number = 0;
    for (String name : names.split(",")) {
      int method = number++;
      Cases.repeat(name + "(0)", () -> observe(method, 0));
      Cases.repeat(name, 3, () -> observeAll(method));
    }
  }

  private String[] observeAll(int method) {
    String[] outcomes = new String[INPUTS.length];
    for (int i = 0; i < outcomes.length; i++) {
      outcomes[i] = observe(method, INPUTS[i]);
    }
    return outcomes;
  }

  private String observe(int method, int input) {
    Effects.reset();
    return Cases.outcome(() -> dispatch(method, input)) + Effects.summary();
  }
}
