package dev.granita.tck.applications;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class JunitConsoleTest {
  /** One test of the suite fails on purpose, which makes the status 1. */
  @Test
  void runsASuite() throws IOException {
    Application.named("junit")
        .assertSameAsHotSpot(
            1,
            "org.junit.platform.console.ConsoleLauncher",
            "execute",
            "--select-package=suite",
            "--disable-banner",
            "--disable-ansi-colors",
            "--details=testfeed",
            "--details-theme=ascii");
  }
}
