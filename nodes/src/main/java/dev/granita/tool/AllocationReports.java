package dev.granita.tool;

import com.oracle.truffle.api.instrumentation.AllocationReporter;
import dev.granita.model.AllocationMeter;
import dev.granita.vm.Jvm;
import java.util.function.Consumer;

/** Tells Truffle's allocation listeners of each guest object, while there are any. */
final class AllocationReports implements Consumer<Boolean>, AllocationMeter.Observer {
  private final Jvm jvm;
  private final AllocationReporter reporter;

  private AllocationReports(Jvm jvm, AllocationReporter reporter) {
    this.jvm = jvm;
    this.reporter = reporter;
  }

  static void connect(Jvm jvm, AllocationReporter reporter) {
    AllocationReports reports = new AllocationReports(jvm, reporter);
    reporter.addActiveListener(reports);
    // The reporter is the engine's, which may outlive the context.
    jvm.whenClosed(() -> reporter.removeActiveListener(reports));
    if (reporter.isActive()) {
      reports.accept(true);
    }
  }

  @Override
  public void accept(Boolean hasListeners) {
    jvm.classes().allocationMeter().setObserver(hasListeners ? this : null);
  }

  @Override
  public void allocated(Object object, long bytes) {
    reporter.onEnter(null, 0, bytes);
    reporter.onReturnValue(jvm.hostInterface().inspection().showNew(object), 0, bytes);
  }
}
