package dev.granita.control;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import dev.granita.base.GuestNode;
import dev.granita.model.Throw;
import dev.granita.sync.Monitor;
import dev.granita.sync.Monitors;
import dev.granita.thread.Carrier;

/** Enters and exits monitors, for one instruction or one synchronized method. */
final class LockNode extends GuestNode {
  private final Monitors monitors;
  @CompilationFinal private boolean wasContended;

  LockNode(Monitors monitors) {
    this.monitors = monitors;
  }

  Monitor enter(Carrier carrier, Object object) {
    Monitor monitor = monitors.of(object);
    if (!monitor.tryEnter(carrier.thread())) {
      if (!wasContended) {
        CompilerDirectives.transferToInterpreterAndInvalidate();
        wasContended = true;
      }
      carrier.site = this;
      monitor.enter(carrier.thread());
    }
    return monitor;
  }

  Monitor monitorOf(Object object) {
    return monitors.of(object);
  }

  void exit(Carrier carrier, Monitor monitor) {
    if (!monitor.isHeldBy(carrier.thread())) {
      enterSlowPath();
      throw Throw.of("java/lang/IllegalMonitorStateException", null);
    }
    monitor.exit();
  }
}
