package dev.granita.natives.nio;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.os.DescriptorTable;
import dev.granita.os.Polling;
import dev.granita.vm.Jvm;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

@Natives("sun/nio/ch/EventFD")
final class EventFdNatives {
  private final DescriptorTable table;
  private final Polling polling;

  EventFdNatives(Jvm jvm) {
    table = jvm.os().descriptors();
    polling = jvm.os().polling();
  }

  @Native
  int eventfd0() {
    return IoUtilNatives.orStatus(polling::newEventCounter);
  }

  @Native
  int set0(int number) {
    ByteBuffer one = ByteBuffer.allocate(Long.BYTES).order(ByteOrder.nativeOrder()).putLong(0, 1);
    return IoUtilNatives.orStatus(() -> table.get(number).write(one));
  }
}
