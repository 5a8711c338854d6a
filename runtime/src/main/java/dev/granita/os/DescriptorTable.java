package dev.granita.os;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A context's open descriptors. As on Linux, a new one gets the lowest free number. */
public final class DescriptorTable {
  /** How many descriptors a context can have. The host's own limit may strike first. */
  public static final int LIMIT = 1 << 16;

  /**
   * Enough for the jars of a context that has no files and no sockets, and far below the host's.
   */
  static final int CONFINED_LIMIT = 512;

  private final List<@Nullable Descriptor> descriptors = new ArrayList<>();
  private final int limit;
  private boolean closed;

  DescriptorTable(Descriptor in, Descriptor out, Descriptor err, int limit) {
    this.limit = limit;
    descriptors.addAll(List.of(in, out, err));
  }

  /** Takes over a descriptor: if there is no room for it, it is closed. */
  synchronized int add(Descriptor descriptor) throws ErrnoException {
    int free = descriptors.indexOf(null);
    if (free >= 0) {
      descriptors.set(free, descriptor);
      return free;
    }
    if (closed || descriptors.size() == limit) {
      descriptor.close();
      throw new ErrnoException(Errno.EMFILE);
    }
    descriptors.add(descriptor);
    return descriptors.size() - 1;
  }

  public synchronized Descriptor get(int number) throws ErrnoException {
    Descriptor descriptor =
        number >= 0 && number < descriptors.size() ? descriptors.get(number) : null;
    if (descriptor == null) {
      throw new ErrnoException(Errno.EBADF);
    }
    return descriptor;
  }

  public void close(int number) throws ErrnoException {
    replace(number, null).close();
  }

  /** Closes a descriptor, and puts {@code /dev/null} there so that its number is not reused. */
  public void closeAndReserve(int number) throws ErrnoException {
    replace(number, new NullDevice()).close();
  }

  synchronized Descriptor replace(int number, @Nullable Descriptor replacement)
      throws ErrnoException {
    Descriptor old = get(number);
    descriptors.set(number, replacement);
    return old;
  }

  synchronized void closeAll() {
    closed = true;
    for (Descriptor descriptor : descriptors) {
      try {
        if (descriptor != null) {
          descriptor.close();
        }
      } catch (ErrnoException _) {
        // As at the exit of a process, nobody is left to tell.
      }
    }
    descriptors.clear();
  }
}
