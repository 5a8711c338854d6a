package dev.granita.call;

import com.oracle.truffle.api.nodes.ControlFlowException;

/**
 * Thrown by a leaf native that leaves a call to the method's bytecode, so that exceptions and rare
 * cases are the JDK's own. The leaf must not have changed anything yet, and must not be behind a
 * boundary: compiled code then has a jump, or only a guard at a site that never declined.
 */
public final class Declined extends ControlFlowException {
  private static final long serialVersionUID = 1L;

  @SuppressWarnings("StaticAssignmentOfThrowable") // It has no stack trace, and no state.
  public static final Declined CALL = new Declined();

  private Declined() {}

  /** Declines the call unless the condition holds. */
  public static void require(boolean condition) {
    if (!condition) {
      throw CALL;
    }
  }

  /** Declines the call unless {@code index} is in {@code [0, length)}. */
  public static void requireIndex(int index, int length) {
    require(index >= 0 && index < length);
  }

  /** Declines the call unless {@code count} elements from {@code from} fit in {@code length}. */
  public static void requireRange(int from, int count, int length) {
    require((from | count | length) >= 0 && count <= length - from);
  }

  /** Declines the call unless {@code 0 <= from <= to <= length}. */
  public static void requireBounds(int from, int to, int length) {
    require(from >= 0 && from <= to && to <= length);
  }
}
