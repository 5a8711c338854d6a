package dev.granita.control;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import dev.granita.expression.ExpressionNode;
import java.util.Arrays;

/**
 * {@code tableswitch}, {@code lookupswitch} and {@code ret}. Compiled code compares with only the
 * keys that it has seen, and Graal makes a switch of that again.
 */
public final class SwitchNode extends ExitNode {
  private static final int MAX_COUNT = 1 << 30;

  @Child ExpressionNode key;

  /** Ascending. The default case has the index after the last. */
  @CompilationFinal(dimensions = 1)
  final int[] keys;

  @CompilationFinal(dimensions = 1)
  final int[] targets;

  @CompilationFinal(dimensions = 1)
  private final int[] counts;

  public SwitchNode(ExpressionNode key, int[] keys, int[] targets) {
    this.key = key;
    this.keys = keys;
    this.targets = targets;
    this.counts = new int[targets.length];
  }

  /** Finds and counts the case of a value, in the interpreter, and returns its block. */
  int select(int value) {
    int index = keys.length == 0 ? -1 : value - keys[0];
    if (index < 0 || index >= keys.length || keys[index] != value) {
      index = Arrays.binarySearch(keys, value);
    }
    index = index < 0 ? keys.length : index;
    counts[index] = Math.min(counts[index] + 1, MAX_COUNT);
    return targets[index];
  }

  /** Whether compiled code compares with a key. If it has the default case, it needs them all. */
  boolean isCompared(int index) {
    return counts[index] > 0 || (wasTaken(keys.length) && targets[index] != targets[keys.length]);
  }

  boolean wasTaken(int index) {
    return counts[index] > 0;
  }

  /** How many times the interpreter took a case. */
  long count(int index) {
    return counts[index];
  }

  @ExplodeLoop
  long totalCount() {
    long total = 0;
    for (int count : counts) {
      total += count;
    }
    return total;
  }
}
