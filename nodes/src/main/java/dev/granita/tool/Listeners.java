package dev.granita.tool;

import com.oracle.truffle.api.debug.Debugger;
import com.oracle.truffle.api.frame.MaterializedFrame;
import com.oracle.truffle.api.instrumentation.ExecutionEventNode;
import com.oracle.truffle.api.instrumentation.ProbeNode;
import com.oracle.truffle.api.nodes.NodeUtil;
import dev.granita.classfile.Kind;
import java.lang.reflect.Method;
import java.util.HashSet;
import java.util.Set;

/**
 * Reports a freeze as a yield, and a thaw as a resume. Truffle turns those into a return and an
 * entry for a listener that has no method for them, and so the tracer, the coverage tool and
 * Insight would count a statement again. A probe with such a listener is not told.
 */
final class Listeners {
  /** There is one for each host thread, so it must follow the frames whoever else listens. */
  private static final String MEMORY_TRACERS_STACK =
      "com.oracle.truffle.tools.profiler.ShadowStack";

  private static final ClassValue<Set<String>> DECLARED_METHODS =
      new ClassValue<>() {
        @Override
        protected Set<String> computeValue(Class<?> type) {
          Set<String> names = new HashSet<>();
          for (Class<?> at = type; at != ExecutionEventNode.class; at = at.getSuperclass()) {
            for (Method method : at.getDeclaredMethods()) {
              names.add(method.getName());
            }
          }
          return names;
        }
      };

  private Listeners() {}

  static void reportYield(Point point, MaterializedFrame frame) {
    ProbeNode probe = point.probe();
    if (probe != null && mayHear(point, probe, "onYield", "onReturnValue")) {
      probe.onYield(frame, point.outline.tools.show(Kind.REFERENCE, null));
    }
  }

  static void reportResume(Point point, MaterializedFrame frame) {
    ProbeNode probe = point.probe();
    if (probe != null && mayHear(point, probe, "onResume", "onEnter")) {
      probe.onResume(frame);
    }
  }

  private static boolean mayHear(Point point, ProbeNode probe, String event, String mistakenFor) {
    boolean wouldBeMistaken = false;
    for (ExecutionEventNode listener :
        NodeUtil.findAllNodeInstances(probe, ExecutionEventNode.class)) {
      // A memory tracer that has stopped leaves its listeners behind.
      if (listener.getClass().getName().startsWith(MEMORY_TRACERS_STACK)
          && point.outline.tools.allocations.isActive()) {
        return true;
      }
      Set<String> methods = DECLARED_METHODS.get(listener.getClass());
      // An exception breakpoint only tidies up at a return, and a step needs the yield.
      boolean isHarmless =
          event.equals("onYield")
              && listener.getClass().getPackageName().equals(Debugger.class.getPackageName());
      wouldBeMistaken |= methods.contains(mistakenFor) && !methods.contains(event) && !isHarmless;
    }
    return !wouldBeMistaken;
  }
}
