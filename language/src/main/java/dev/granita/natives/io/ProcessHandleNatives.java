package dev.granita.natives.io;

import dev.granita.model.Allocation;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.Strings;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.os.Processes;
import dev.granita.vm.Jvm;
import java.time.Instant;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Processes by their identifiers. A start time tells one from a later one with the same number. */
@Natives({"java/lang/ProcessHandleImpl", "java/lang/ProcessHandleImpl$Info"})
final class ProcessHandleNatives {
  private static final int NOT_A_CHILD = -2;
  private static final long ANY_START = 0;
  private static final long NO_PROCESS = -1;

  private final Jvm jvm;
  private final Processes processes;

  ProcessHandleNatives(Jvm jvm) {
    this.jvm = jvm;
    processes = jvm.os().processes();
  }

  /** The C code reads the length of a clock tick. */
  @Native(leaf = true)
  static void initNative() {}

  @Native
  static long getCurrentPid0() {
    return ProcessHandle.current().pid();
  }

  @Native
  int waitForProcessExit0(long pid, boolean reaps) {
    return processes.awaitExit(pid, reaps).orElse(NOT_A_CHILD);
  }

  @Native
  long isAlive0(long pid) {
    return processes
        .find(pid)
        .map(ProcessHandleNatives::startOf)
        .orElse(processes.child(pid) != null ? ANY_START : NO_PROCESS);
  }

  @Native
  long parent0(long pid, long start) {
    return processes.child(pid) != null
        ? getCurrentPid0()
        : find(pid, start).map(this::parentOf).orElse(NO_PROCESS);
  }

  @Native
  boolean destroy0(long pid, long start, boolean forcibly) {
    Optional<ProcessHandle> handle = find(pid, start);
    if (handle.isPresent()) {
      // This leaves the pipes of a child open, as the guest expects.
      return pid != getCurrentPid0()
          && (forcibly ? handle.get().destroyForcibly() : handle.get().destroy());
    }
    Process child = processes.child(pid);
    if (child != null && forcibly) {
      child.destroyForcibly();
    } else if (child != null) {
      child.destroy();
    }
    return child != null;
  }

  /** Lists the children of a process, or all processes for 0. The count may exceed the arrays. */
  @Native
  int getProcessPids0(
      long parent, long[] pids, long @Nullable [] parents, long @Nullable [] starts) {
    int count = 0;
    for (ProcessHandle process : processes.all()) {
      long itsParent = parentOf(process);
      if ((parent == 0 || itsParent == parent) && count++ < pids.length) {
        pids[count - 1] = process.pid();
        if (parents != null) {
          parents[count - 1] = itsParent;
        }
        if (starts != null) {
          starts[count - 1] = startOf(process);
        }
      }
    }
    return count;
  }

  @Native
  void info0(GuestObject info, long pid) {
    if (processes.seesHost()) {
      processes.find(pid).map(ProcessHandle::info).ifPresent(known -> fill(info, known));
    }
  }

  private void fill(GuestObject info, ProcessHandle.Info known) {
    InstanceClass type = info.guestClass();
    Strings strings = jvm.strings();
    known.command().ifPresent(text -> type.slot("command").setObject(info, strings.toGuest(text)));
    known
        .commandLine()
        .ifPresent(text -> type.slot("commandLine").setObject(info, strings.toGuest(text)));
    known.user().ifPresent(text -> type.slot("user").setObject(info, strings.toGuest(text)));
    known
        .startInstant()
        .ifPresent(start -> type.slot("startTime").setLong(info, start.toEpochMilli()));
    known
        .totalCpuDuration()
        .ifPresent(time -> type.slot("totalTime").setLong(info, time.toNanos()));
    known
        .arguments()
        .ifPresent(
            words ->
                type.slot("arguments")
                    .setObject(
                        info,
                        Allocation.arrayOf(
                            jvm.classes().bootClass("java/lang/String"),
                            Arrays.stream(words).map(strings::toGuest).toList())));
  }

  private Optional<ProcessHandle> find(long pid, long start) {
    return processes.find(pid).filter(process -> start == ANY_START || start == startOf(process));
  }

  private static long startOf(ProcessHandle process) {
    return process.info().startInstant().map(Instant::toEpochMilli).orElse(ANY_START);
  }

  private long parentOf(ProcessHandle process) {
    return process.parent().filter(_ -> processes.seesHost()).map(ProcessHandle::pid).orElse(0L);
  }
}
