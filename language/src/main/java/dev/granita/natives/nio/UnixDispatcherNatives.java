package dev.granita.natives.nio;

import dev.granita.model.GuestObject;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.natives.io.FileDescriptors;
import dev.granita.os.Polling;
import dev.granita.vm.Jvm;

/** Closes sockets and pipes. */
@Natives("sun/nio/ch/UnixDispatcher")
final class UnixDispatcherNatives {
  private final FileDescriptors descriptors;
  private final Polling polling;

  UnixDispatcherNatives(Jvm jvm) {
    descriptors = new FileDescriptors(jvm);
    polling = jvm.os().polling();
  }

  /** On HotSpot, this makes the socket that {@link #preClose0} puts in a channel's place. */
  @Native
  static void init() {}

  @Native
  void preClose0(GuestObject fd) {
    descriptors.run(fd, _ -> polling.hangUp(descriptors.numberOf(fd)));
  }

  @Native
  void close0(GuestObject fd) {
    descriptors.close(descriptors.numberOf(fd));
  }
}
