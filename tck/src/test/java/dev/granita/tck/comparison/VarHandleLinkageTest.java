package dev.granita.tck.comparison;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.granita.tck.harness.GuestClasses;
import dev.granita.tck.harness.Outcome;
import dev.granita.tck.harness.Vm;
import org.junit.jupiter.api.Test;

class VarHandleLinkageTest {
  /** With the JDK's tracing on, any work that it did would add lines to the output. */
  @Test
  void onlyAnAdaptedHandleNeedsLambdaForms() {
    Outcome untraced = GuestClasses.get().on(Vm.HOTSPOT).run("guest.invoke.VarHandleSites");
    Outcome traced = GuestClasses.get().on(Vm.COLD).run("guest.support.TracedLinkage");
    assertEquals(0, traced.status(), traced.errors());
    String[] parts = traced.output().split("=== adapted\n", -1);
    assertEquals(untraced.output(), parts[0]);
    assertTrue(parts[1].contains("linkMethod") && parts[1].contains("[LF_RESOLVE]"), parts[1]);
  }
}
