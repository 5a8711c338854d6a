package dev.granita.natives.nio;

import dev.granita.model.GuestException;
import dev.granita.model.GuestObject;
import dev.granita.natives.io.FileDescriptors;
import dev.granita.natives.io.NativeMemory;
import dev.granita.os.ErrnoException;
import dev.granita.vm.Jvm;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The reads and writes of every kind of channel. Each gives a count or an {@link IoStatus}. */
public final class ChannelCalls {
  /** A {@code struct iovec} is an address and a length. */
  private static final long VECTOR_BYTES = 2 * Long.BYTES;

  /** The exception that a kind of channel throws for an error. */
  public interface Failure {
    GuestException of(ErrnoException error);
  }

  private final FileDescriptors descriptors;
  private final NativeMemory memory;
  private final Failure failure;

  public ChannelCalls(Jvm jvm, Failure failure) {
    descriptors = new FileDescriptors(jvm);
    memory = new NativeMemory(jvm);
    this.failure = failure;
  }

  public int read(GuestObject fd, long address, int length) {
    return (int) orEnd(call(fd, channel -> channel.read(memory.target(address, length))));
  }

  public long readVectors(GuestObject fd, long address, int count) {
    return orEnd(call(fd, channel -> channel.read(buffers(address, count, true))));
  }

  public int write(GuestObject fd, long address, int length) {
    return (int) call(fd, channel -> channel.write(memory.source(address, length)));
  }

  public long writeVectors(GuestObject fd, long address, int count) {
    return call(fd, channel -> channel.write(buffers(address, count, false)));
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

  private ByteBuffer[] buffers(long address, int count, boolean writable) {
    ByteBuffer vectors =
        memory.source(address, count * VECTOR_BYTES).order(ByteOrder.nativeOrder());
    ByteBuffer[] buffers = new ByteBuffer[count];
    for (int i = 0; i < count; i++) {
      long start = vectors.getLong();
      int length = (int) vectors.getLong();
      buffers[i] = writable ? memory.target(start, length) : memory.source(start, length);
    }
    return buffers;
  }
}
