package dev.granita.thread;

import dev.granita.model.InstanceClass;
import dev.granita.model.Linker;
import dev.granita.model.Slot;

/** The fields of {@code java.lang.Thread} that the VM reads and writes. */
final class ThreadFields {
  final InstanceClass threadClass;
  final Slot eetop;
  final Slot interrupted;
  final Slot name;
  final Slot holder;
  final Slot task;
  final Slot group;
  final Slot daemon;
  final Slot stackSize;
  final Slot status;

  ThreadFields(Linker linker) {
    threadClass = linker.bootClass("java/lang/Thread");
    eetop = threadClass.slot("eetop");
    interrupted = threadClass.slot("interrupted");
    name = threadClass.slot("name");
    holder = threadClass.slot("holder");
    InstanceClass holderClass = linker.bootClass("java/lang/Thread$FieldHolder");
    task = holderClass.slot("task");
    group = holderClass.slot("group");
    daemon = holderClass.slot("daemon");
    stackSize = holderClass.slot("stackSize");
    status = holderClass.slot("threadStatus");
  }
}
