package dev.granita.aot;

import dev.granita.memory.ByteRange;
import dev.granita.memory.Offsets;
import dev.granita.model.Slot;
import dev.granita.vm.Jvm;

/** The counter from which the JDK takes the identifiers of threads. It is outside the heap. */
final class ThreadIds {
  private ThreadIds() {}

  static long peek(Jvm jvm) {
    long[] next = new long[1];
    inHeap(jvm, next).copyFrom(counter(jvm, address(jvm).getLong(null)));
    return next[0];
  }

  static void restore(Jvm jvm, long next) {
    long address = jvm.offHeap().allocate(Long.BYTES);
    counter(jvm, address).copyFrom(inHeap(jvm, new long[] {next}));
    address(jvm).setLong(null, address);
  }

  private static Slot address(Jvm jvm) {
    return jvm.classes().bootClass("java/lang/Thread$ThreadIdentifiers").slot("NEXT_TID_OFFSET");
  }

  private static ByteRange counter(Jvm jvm, long address) {
    return ByteRange.at(jvm.offHeap(), null, address, Long.BYTES, true);
  }

  private static ByteRange inHeap(Jvm jvm, long[] value) {
    return ByteRange.at(jvm.offHeap(), value, Offsets.FIRST_ELEMENT, Long.BYTES, true);
  }
}
