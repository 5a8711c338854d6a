package dev.granita.natives.nio;

import dev.granita.memory.BadAddressException;
import dev.granita.memory.OffHeap;
import dev.granita.model.GuestObject;
import dev.granita.model.Throw;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.natives.io.FileDescriptors;
import dev.granita.os.Descriptor;
import dev.granita.os.Errno;
import dev.granita.os.ErrnoException;
import dev.granita.vm.Jvm;
import java.lang.foreign.MemorySegment;
import java.nio.channels.FileChannel;
import java.util.List;

/** {@code FileChannel.map}. */
@Natives("sun/nio/ch/UnixFileDispatcherImpl")
final class FileMappingNatives {
  /** In the order of the guest's numbers for them. */
  private static final List<FileChannel.MapMode> MODES =
      List.of(
          FileChannel.MapMode.READ_ONLY,
          FileChannel.MapMode.READ_WRITE,
          FileChannel.MapMode.PRIVATE);

  /** The host takes any offset, so this need not be its own page size. */
  private static final int GRANULARITY = 4096;

  private static final int COPY_CHUNK_BYTES = 1 << 30;

  private final FileDescriptors descriptors;
  private final OffHeap memory;

  FileMappingNatives(Jvm jvm) {
    descriptors = new FileDescriptors(jvm);
    memory = jvm.offHeap();
  }

  @Native
  static long allocationGranularity0() {
    return GRANULARITY;
  }

  @Native
  long map0(GuestObject fd, int protection, long position, long length, boolean persistentMemory) {
    if (persistentMemory) {
      throw Throw.of("java/io/IOException", "map with mode MAP_SYNC unsupported");
    }
    FileChannel.MapMode mode = MODES.get(protection);
    long address =
        descriptors.call(
            fd,
            file -> {
              try {
                return memory.map(file.map(mode, position, length));
              } catch (ErrnoException e) {
                if (e.errno() != Errno.ENOTSUP || mode.equals(FileChannel.MapMode.READ_WRITE)) {
                  throw e;
                }
                return copy(file, position, length);
              }
            });
    if (address == 0) {
      throw Throw.of("java/lang/OutOfMemoryError", "Map failed");
    }
    return address;
  }

  @Native
  int unmap0(long address, long length) {
    try {
      memory.free(address);
      return 0;
    } catch (BadAddressException e) {
      throw FileDescriptors.failure(new ErrnoException(Errno.EINVAL));
    }
  }

  /** Where the back end cannot map, a copy serves for a mapping that never changes the file. */
  private long copy(Descriptor file, long position, long length) throws ErrnoException {
    long address = memory.allocate(length);
    try {
      for (long done = 0; address != 0 && done < length; done += COPY_CHUNK_BYTES) {
        MemorySegment part =
            memory.slice(address + done, Math.min(length - done, COPY_CHUNK_BYTES));
        part.asSlice(file.readAt(part.asByteBuffer(), position + done)).fill((byte) 0);
      }
      return address;
    } catch (ErrnoException e) {
      memory.free(address);
      throw e;
    }
  }
}
