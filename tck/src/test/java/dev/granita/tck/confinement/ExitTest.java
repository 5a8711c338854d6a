package dev.granita.tck.confinement;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(value = 240, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ExitTest {
  @ParameterizedTest
  @CsvSource({"false, false, hook", "true, false, ''", "false, true, hook"})
  void exitEndsTheContextAndNotTheHost(boolean halts, boolean inThread, String output) {
    var out = new ByteArrayOutputStream();
    Context context = Plugins.confined().allowCreateThread(inThread).out(out).build();
    PolyglotException exit =
        Plugins.failureOf(Plugins.load(context, ExitingPlugin.class), "end", halts, inThread);
    assertTrue(exit.isExit(), exit.toString());
    assertEquals(7, exit.getExitStatus());
    Plugins.closeEnded(context);
    assertEquals(output, out.toString(UTF_8));
  }
}
