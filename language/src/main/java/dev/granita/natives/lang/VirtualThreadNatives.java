package dev.granita.natives.lang;

import dev.granita.model.GuestObject;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.thread.Carrier;
import dev.granita.thread.Threads;
import dev.granita.vm.Jvm;

/** The natives of virtual threads. Most tell JVMTI agents and JFR, and Granita has neither. */
@Natives("java/lang/VirtualThread")
final class VirtualThreadNatives {
  private final Threads threads;

  VirtualThreadNatives(Jvm jvm) {
    threads = jvm.threads();
  }

  @Native
  GuestObject takeVirtualThreadListToUnblock(Carrier carrier) {
    return threads.virtual().takeListToUnblock(carrier.thread());
  }

  @Native(
      name = {"notifyJvmtiStart", "notifyJvmtiEnd", "postPinnedEvent"},
      leaf = true)
  static void notifyNobody(Object subject) {}

  @Native(
      name = {"notifyJvmtiMount", "notifyJvmtiUnmount"},
      leaf = true)
  static void notifyNobody(Object thread, boolean hide) {}

  @Native(leaf = true)
  static void notifyJvmtiDisableSuspend(boolean enter) {}
}
