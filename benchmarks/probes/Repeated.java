import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.util.Arrays;

/**
 * How an application warms up: its main method, again and again in one process. The arguments are
 * the main class and its own arguments. Prints the output of the first round.
 */
public class Repeated {
  private static String firstOutput;

  private static String outputOf(Method main, String[] arguments) {
    PrintStream console = System.out;
    var output = new ByteArrayOutputStream();
    System.setOut(new PrintStream(output, true));
    try {
      main.invoke(null, (Object) arguments);
      return output.toString();
    } catch (ReflectiveOperationException e) {
      throw new AssertionError(e);
    } finally {
      System.setOut(console);
    }
  }

  private static long agreeingRounds(Method main, String[] arguments) {
    String output = outputOf(main, arguments);
    if (firstOutput == null) {
      firstOutput = output;
    }
    return output.equals(firstOutput) ? 1 : 0;
  }

  public static void main(String[] args) throws ReflectiveOperationException {
    Method main = Class.forName(args[0]).getMethod("main", String[].class);
    String[] arguments = Arrays.copyOfRange(args, 1, args.length);
    Probe.time("repeated", 1, 1, _ -> agreeingRounds(main, arguments));
    System.out.print(firstOutput);
  }
}
