package dev.granita.natives.nio;

import dev.granita.model.GuestObject;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.natives.io.FileDescriptors;
import dev.granita.os.Descriptor;
import dev.granita.vm.Jvm;

@Natives("sun/nio/ch/FileDispatcherImpl")
final class FileDispatcherNatives {
  private final FileDescriptors descriptors;
  private final ChannelCalls calls;

  FileDispatcherNatives(Jvm jvm) {
    descriptors = new FileDescriptors(jvm);
    calls = new ChannelCalls(jvm, FileDescriptors::failure);
  }

  /** On HotSpot, this looks up a function. */
  @Native
  static void init0() {}

  @Native
  long transferTo0(
      GuestObject source, long position, long count, GuestObject target, boolean append) {
    return calls.call(
        source,
        from -> {
          Descriptor to = descriptors.get(target);
          return Transfer.copy(
              count,
              (chunk, done) -> from.readAt(chunk, position + done),
              (chunk, _) -> to.write(chunk));
        });
  }

  @Native
  long transferFrom0(
      GuestObject source, GuestObject target, long position, long count, boolean append) {
    return descriptors.call(
        source,
        from -> {
          Descriptor to = descriptors.get(target);
          return Transfer.copy(
              count,
              (chunk, _) -> from.read(chunk),
              (chunk, done) -> to.writeAt(chunk, position + done));
        });
  }
}
