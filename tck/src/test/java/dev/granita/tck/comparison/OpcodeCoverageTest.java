package dev.granita.tck.comparison;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.granita.tck.harness.GuestClasses;
import java.lang.classfile.CodeModel;
import java.lang.classfile.Instruction;
import java.lang.classfile.Opcode;
import java.util.EnumSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

class OpcodeCoverageTest {
  /** The wide form of an instruction counts as an opcode of its own. */
  @Test
  void guestProgramsContainEveryOpcode() {
    Set<Opcode> missing = EnumSet.allOf(Opcode.class);
    GuestClasses.get().classes().stream()
        .flatMap(type -> type.methods().stream())
        .flatMap(method -> method.code().stream())
        .flatMap(CodeModel::elementStream)
        .filter(Instruction.class::isInstance)
        .forEach(instruction -> missing.remove(((Instruction) instruction).opcode()));
    assertEquals(Set.of(), missing);
  }
}
