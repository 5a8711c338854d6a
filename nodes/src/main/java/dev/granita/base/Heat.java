package dev.granita.base;

import com.oracle.truffle.api.nodes.LoopNode;
import com.oracle.truffle.api.nodes.RootNode;
import dev.granita.model.GuestMethod;
import dev.granita.vm.CompilerGate;
import dev.granita.vm.MethodProfile;
import dev.granita.vm.Profiles;
import org.jspecify.annotations.Nullable;

/** Connects one root to the profiles of a context that trains an application cache, or uses one. */
final class Heat {
  /** Enough for the method's branches and call sites to have seen their usual cases. */
  private static final int WORK_BEFORE_HEAD_START = 200;

  /** What Truffle's last tier asks for by default. */
  private static final int HEAD_START = 10_000;

  private final CompilerGate gate;
  private final @Nullable MethodProfile profile;

  /** Positive only for a method that was hot in training, until it has got its head start. */
  private int workToGo;

  Heat(Profiles profiles, GuestMethod method) {
    gate = profiles.gate();
    profile = profiles.of(method);
    workToGo = profile != null && profile.isHot() ? WORK_BEFORE_HEAD_START : 0;
  }

  /** Counts interpreted calls or loop iterations. */
  void count(RootNode root, int units) {
    gate.count(units);
    if (workToGo > 0) {
      workToGo -= units;
      if (workToGo <= 0) {
        gate.open();
        LoopNode.reportLoopCount(root, HEAD_START);
      }
    }
  }

  /** Runs on a compiler thread. */
  void beforeCompiling(boolean isLastTier) {
    gate.pass();
    if (isLastTier && profile != null) {
      profile.markHot();
    }
  }
}
