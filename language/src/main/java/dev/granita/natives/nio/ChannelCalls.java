package dev.granita.natives.nio;

import dev.granita.model.GuestException;
import dev.granita.model.GuestObject;
import dev.granita.model.Throw;
import dev.granita.natives.io.FileDescriptors;
import dev.granita.os.Errno;
import dev.granita.os.ErrnoException;
import dev.granita.vm.Jvm;

/** Calls on every kind of channel. Each gives a count or an {@link IoStatus}. */
public final class ChannelCalls {
  /** The exception that a kind of channel throws for an error. */
  public interface Failure {
    GuestException of(ErrnoException error);
  }

  private final FileDescriptors descriptors;
  private final Failure failure;

  public ChannelCalls(Jvm jvm, Failure failure) {
    descriptors = new FileDescriptors(jvm);
    this.failure = failure;
  }

  /** For calls that may be on a UDP socket, where a refusal has an exception of its own. */
  public static ChannelCalls withUnreachablePorts(Jvm jvm, Failure otherwise) {
    return new ChannelCalls(
        jvm,
        error ->
            error.errno() == Errno.ECONNREFUSED
                ? Throw.of("java/net/PortUnreachableException", null)
                : otherwise.of(error));
  }

  public long call(GuestObject fd, FileDescriptors.Call call) {
    try {
      return call.on(descriptors.get(fd));
    } catch (ErrnoException e) {
      return IoStatus.of(e, failure);
    }
  }

  static long orEnd(long count) {
    return count == 0 ? IoStatus.END_OF_FILE : count;
  }
}
