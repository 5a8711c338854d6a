package dev.granita.tck.embedded;

import com.oracle.truffle.api.Truffle;
import com.oracle.truffle.compiler.TruffleCompilerListener.GraphInfo;
import com.oracle.truffle.runtime.AbstractCompilationTask;
import com.oracle.truffle.runtime.OptimizedCallTarget;
import com.oracle.truffle.runtime.OptimizedTruffleRuntime;
import com.oracle.truffle.runtime.OptimizedTruffleRuntimeListener;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Follows what Graal does with each guest method, for as long as it is open. */
final class CompilationLog implements OptimizedTruffleRuntimeListener, AutoCloseable {
  /**
   * One method at one moment.
   *
   * @param interpretedCalls calls that ran no compiled code
   * @param graph the kinds of the nodes that were last compiled, sorted
   * @param invalidation why Truffle last threw code away, or nothing
   */
  record State(boolean isCompiled, int interpretedCalls, List<String> graph, String invalidation) {}

  private final OptimizedTruffleRuntime runtime = (OptimizedTruffleRuntime) Truffle.getRuntime();
  private final Map<String, OptimizedCallTarget> targets = new ConcurrentHashMap<>();
  private final Map<String, List<String>> graphs = new ConcurrentHashMap<>();
  private final Map<String, String> invalidations = new ConcurrentHashMap<>();

  CompilationLog() {
    runtime.addListener(this);
  }

  /** The state of a method that has been compiled at least once. */
  State stateOf(Class<?> owner, String method) {
    String name = owner.getName() + "." + method;
    OptimizedCallTarget target = targets.get(name);
    if (target == null) {
      throw new AssertionError(name + " was never compiled, unlike " + targets.keySet());
    }
    return new State(
        target.isValid(),
        target.getCallCount(),
        graphs.get(name),
        invalidations.getOrDefault(name, ""));
  }

  @Override
  public void onCompilationTruffleTierFinished(
      OptimizedCallTarget target, AbstractCompilationTask task, GraphInfo graph) {
    graphs.put(target.getName(), Arrays.stream(graph.getNodeTypes(true)).sorted().toList());
    targets.put(target.getName(), target);
  }

  @Override
  public void onCompilationInvalidated(
      OptimizedCallTarget target, Object source, CharSequence reason) {
    invalidations.put(target.getName(), String.valueOf(reason));
  }

  @Override
  public void close() {
    runtime.removeListener(this);
  }
}
