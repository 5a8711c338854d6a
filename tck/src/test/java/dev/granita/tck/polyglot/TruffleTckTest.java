package dev.granita.tck.polyglot;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.oracle.truffle.tck.tests.ErrorTypeTest;
import com.oracle.truffle.tck.tests.ExpressionTest;
import com.oracle.truffle.tck.tests.IdentityFunctionTest;
import com.oracle.truffle.tck.tests.InvalidSyntaxTest;
import com.oracle.truffle.tck.tests.ScriptTest;
import com.oracle.truffle.tck.tests.StatementTest;
import com.oracle.truffle.tck.tests.ValueTest;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.runner.JUnitCore;
import org.junit.runner.Result;
import org.junit.runner.notification.Failure;

/** Applies the snippets of each language to the values of Granita, JavaScript and the host. */
class TruffleTckTest {
  @ParameterizedTest
  @ValueSource(
      classes = {
        ValueTest.class,
        IdentityFunctionTest.class,
        ExpressionTest.class,
        StatementTest.class,
        ErrorTypeTest.class,
        ScriptTest.class,
        InvalidSyntaxTest.class
      })
  void passes(Class<?> suite) {
    // Otherwise the TCK prints a line for each of its thousands of cases.
    System.setProperty("tck.verbose", "false");
    Result result = JUnitCore.runClasses(suite);
    assertTrue(result.getRunCount() > 0);
    assertAll(result.getFailures().stream().limit(20).map(failure -> () -> fail(failure)));
  }

  private static void fail(Failure failure) {
    throw new AssertionError(
        failure.getTestHeader() + ": " + failure.getMessage(), failure.getException());
  }
}
