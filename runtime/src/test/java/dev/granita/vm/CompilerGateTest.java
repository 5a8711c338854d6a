package dev.granita.vm;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

/** Only a closed gate counts, so its count shows when it opened. */
class CompilerGateTest {
  private static int countOf(CompilerGate gate, int calls) {
    for (int i = 0; i < calls; i++) {
      gate.count(1);
    }
    return gate.work();
  }

  @Test
  void opensWhenTheRunOutgrowsItsTraining() {
    CompilerGate gate = new CompilerGate(true);
    gate.closeFor(100);
    assertEquals(126, countOf(gate, 1000));
  }

  @Test
  void opensWhenTheInterpreterIsIdle() {
    CompilerGate gate = new CompilerGate(true);
    gate.closeFor(100);
    gate.count(1);
    gate.pass();
    assertEquals(1, countOf(gate, 10));
  }

  @Test
  void neverClosesWhereTheCompilerServesOthers() {
    CompilerGate gate = new CompilerGate(false);
    gate.closeForTraining();
    assertEquals(0, countOf(gate, 10));
  }
}
