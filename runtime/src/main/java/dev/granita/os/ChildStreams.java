package dev.granita.os;

import java.io.File;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.util.List;

/** Connects the three standard streams of one new child to what the guest asked for. */
final class ChildStreams {
  /** In place of a descriptor, asks for a new pipe. */
  private static final int NEW_PIPE = -1;

  private final DescriptorTable descriptors;
  private final FileCalls files;
  private final int[] numbers;

  /** {@code numbers} has a descriptor or {@code NEW_PIPE} for each stream. It gets the results. */
  ChildStreams(DescriptorTable descriptors, FileCalls files, int[] numbers) {
    this.descriptors = descriptors;
    this.files = files;
    this.numbers = numbers;
  }

  boolean inheritsInput() {
    return numbers[0] == 0;
  }

  /** What the host can connect by itself. */
  List<ProcessBuilder.Redirect> redirects() throws ErrnoException {
    return List.of(redirect(0), redirect(1), redirect(2));
  }

  private ProcessBuilder.Redirect redirect(int stream) throws ErrnoException {
    if (numbers[stream] == stream) {
      return ProcessBuilder.Redirect.INHERIT;
    } else if (numbers[stream] == NEW_PIPE) {
      return ProcessBuilder.Redirect.PIPE;
    }
    Descriptor given = descriptors.get(numbers[stream]);
    if (!given.isRegularFile() && !(given instanceof NullDevice)) {
      return ProcessBuilder.Redirect.PIPE;
    }
    // The guest has opened the file, and emptied it if that was due.
    File file = new File(given.isRegularFile() ? given.path() : "/dev/null");
    return stream == 0
        ? ProcessBuilder.Redirect.from(file)
        : ProcessBuilder.Redirect.appendTo(file);
  }

  /** Leaves in each number the guest's end of a new pipe, or -1. */
  void connect(ChildProcess child, boolean isRedirected) throws ErrnoException {
    for (int stream = 0; stream < numbers.length; stream++) {
      Process process = child.process;
      InputStream output = stream == 1 ? process.getInputStream() : process.getErrorStream();
      if (numbers[stream] == NEW_PIPE) {
        numbers[stream] =
            descriptors.add(
                stream == 0 ? Stream.toChild(process.getOutputStream()) : new ChildOutput(output));
        continue;
      }
      if (!isRedirected || redirect(stream).type() == ProcessBuilder.Redirect.Type.PIPE) {
        Descriptor given = descriptors.get(numbers[stream]);
        if (stream > 0) {
          // The guest closes its descriptor of a file as soon as the child has started.
          child.drain(
              output,
              given.isRegularFile()
                  ? files.openFile(given.path(), OpenFlags.WRITE_ONLY | OpenFlags.APPEND, 0)
                  : given);
        } else if (!inheritsInput()) {
          child.feed(contentsOf(given));
        }
      }
      numbers[stream] = NEW_PIPE;
    }
  }

  private InputStream contentsOf(Descriptor given) throws ErrnoException {
    if (given instanceof ChildOutput pipe) {
      return pipe.handOver();
    } else if (given instanceof RegularFile file) {
      return HostCall.get(
          () ->
              Channels.newInputStream(
                  file.location
                      .backEnd()
                      .open(file.location.path(), OpenFlags.toOptions(OpenFlags.READ_ONLY))));
    } else if (given instanceof NullDevice) {
      return InputStream.nullInputStream();
    }
    throw new ErrnoException(Errno.ENOTSUP);
  }
}
