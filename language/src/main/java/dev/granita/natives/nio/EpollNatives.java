package dev.granita.natives.nio;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.natives.io.NativeMemory;
import dev.granita.os.DescriptorTable;
import dev.granita.os.Epoll;
import dev.granita.os.Errno;
import dev.granita.os.ErrnoException;
import dev.granita.os.Pollable;
import dev.granita.os.Polling;
import dev.granita.vm.Jvm;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

@Natives("sun/nio/ch/EPoll")
final class EpollNatives {
  private static final int ADD = 1;
  private static final int DELETE = 2;
  private static final int MODIFY = 3;

  /** An event is two ints here: its bits, and then the descriptor's number. */
  private static final int EVENT_BYTES = 2 * Integer.BYTES;

  private final DescriptorTable table;
  private final Polling polling;
  private final NativeMemory memory;

  EpollNatives(Jvm jvm) {
    table = jvm.os().descriptors();
    polling = jvm.os().polling();
    memory = new NativeMemory(jvm);
  }

  @Native
  static int eventSize() {
    return EVENT_BYTES;
  }

  @Native
  static int eventsOffset() {
    return 0;
  }

  @Native
  static int dataOffset() {
    return Integer.BYTES;
  }

  @Native
  int create() {
    return IoUtilNatives.orStatus(polling::newEpoll);
  }

  @Native
  int ctl(int epollNumber, int operation, int number, int events) {
    return UnixCalls.errorOf(
        () -> {
          Epoll epoll = epoll(epollNumber);
          if (!(table.get(number) instanceof Pollable target)) {
            throw new ErrnoException(Errno.EPERM);
          }
          switch (operation) {
            case ADD -> epoll.add(target, number, events);
            case DELETE -> epoll.remove(target);
            case MODIFY -> epoll.modify(target, events);
            default -> throw new ErrnoException(Errno.EINVAL);
          }
        });
  }

  @Native
  int wait(int epollNumber, long address, int most, int timeoutMillis) {
    return IoUtilNatives.orStatus(
        () -> {
          List<Epoll.Event> events = epoll(epollNumber).await(most, timeoutMillis);
          ByteBuffer out =
              memory.target(address, most * EVENT_BYTES).order(ByteOrder.nativeOrder());
          events.forEach(event -> out.putInt(event.events()).putInt(event.number()));
          return events.size();
        });
  }

  private Epoll epoll(int number) throws ErrnoException {
    if (table.get(number) instanceof Epoll epoll) {
      return epoll;
    }
    throw new ErrnoException(Errno.EINVAL);
  }
}
