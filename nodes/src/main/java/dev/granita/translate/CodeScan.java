package dev.granita.translate;

import dev.granita.classfile.Bytecode;
import dev.granita.classfile.ExceptionHandler;
import java.lang.classfile.Opcode;
import java.util.BitSet;
import java.util.List;

/** What one pass over a method finds: where blocks start, and which local variables it writes. */
final class CodeScan {
  final BitSet blockStarts = new BitSet();

  /** The targets of backward jumps. Every cycle passes through one. */
  final BitSet loopHeaders = new BitSet();

  /** The instructions that follow a {@code jsr}. */
  final BitSet returnSites = new BitSet();

  final BitSet writtenLocals = new BitSet();
  final List<ExceptionHandler> handlers;
  boolean hasCalls;
  boolean hasMonitors;

  private final Bytecode code;

  CodeScan(Bytecode code, List<ExceptionHandler> handlers) {
    this.handlers = handlers;
    this.code = code;
    for (int bci = 0; bci < code.length(); bci = code.next(bci)) {
      scan(bci);
    }
    for (ExceptionHandler handler : handlers) {
      blockStarts.set(handler.start());
      blockStarts.set(handler.end());
      addJump(handler.end() - 1, handler.target());
    }
  }

  private void scan(int bci) {
    Opcode opcode = code.opcodeAt(bci);
    switch (opcode.kind()) {
      case STORE, INCREMENT -> writtenLocals.set(code.local(bci));
      case INVOKE, INVOKE_DYNAMIC -> hasCalls = true;
      case MONITOR -> hasMonitors = true;
      case BRANCH -> addJump(bci, code.target(bci));
      case DISCONTINUED_JSR -> {
        addJump(bci, code.target(bci));
        returnSites.set(code.next(bci));
        if (code.next(bci) < code.length()) {
          addJump(code.length(), code.next(bci));
        }
      }
      case TABLE_SWITCH, LOOKUP_SWITCH -> {
        addJump(bci, code.defaultTarget(bci));
        for (int i = 0; i < code.caseCount(bci); i++) {
          addJump(bci, code.caseTarget(bci, i));
        }
      }
      default -> {}
    }
  }

  private void addJump(int from, int to) {
    if (to < 0 || to >= code.length()) {
      throw new IllegalArgumentException("Illegal target of jump or branch");
    }
    blockStarts.set(to);
    if (to <= from) {
      loopHeaders.set(to);
    }
  }
}
