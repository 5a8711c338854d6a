package dev.granita.natives.nio;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.natives.io.HandleTable;
import dev.granita.natives.io.NativeMemory;
import dev.granita.os.Errno;
import dev.granita.os.FileCalls;
import dev.granita.os.OperatingSystem;
import dev.granita.vm.Jvm;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** The provider's calls on names and contents. {@link UnixAttributeNatives} has the others. */
@Natives("sun/nio/fs/UnixNativeDispatcher")
@SuppressWarnings("DoNotCallSuggester") // Some calls can only fail here.
final class UnixNativeDispatcherNatives {
  private final OperatingSystem os;
  private final FileCalls files;
  private final NativeMemory memory;
  private final UnixCalls unix;
  private final HandleTable<Iterator<String>> listings = new HandleTable<>();

  UnixNativeDispatcherNatives(Jvm jvm) {
    os = jvm.os();
    files = os.files();
    memory = new NativeMemory(jvm);
    unix = new UnixCalls(jvm);
  }

  /** No optional capability: no {@code openat} family, extended attributes or birth times. */
  @Native
  static int init() {
    return 0;
  }

  @Native
  static byte[] strerror(int number) {
    return UnixCalls.encode(Errno.describe(number));
  }

  @Native
  byte[] getcwd() {
    return UnixCalls.encode(os.workingDirectory());
  }

  @Native
  int open0(long path, int flags, int mode) {
    return unix.get(() -> files.open(unix.stringAt(path), flags, mode));
  }

  @Native
  void close0(int descriptor) {
    unix.run(() -> os.descriptors().close(descriptor));
  }

  @Native
  int read0(int descriptor, long address, int length) {
    return unix.get(() -> unix.descriptor(descriptor).read(memory.target(address, length)));
  }

  @Native
  int write0(int descriptor, long address, int length) {
    return unix.get(() -> unix.descriptor(descriptor).write(memory.source(address, length)));
  }

  @Native
  void link0(long existing, long path) {
    unix.run(() -> files.createLink(unix.stringAt(path), unix.stringAt(existing)));
  }

  @Native
  void symlink0(long target, long path) {
    unix.run(() -> files.createSymbolicLink(unix.stringAt(path), unix.stringAt(target)));
  }

  @Native
  void unlink0(long path) {
    unix.run(() -> files.unlink(unix.stringAt(path)));
  }

  @Native
  void rename0(long from, long to) {
    unix.run(() -> files.rename(unix.stringAt(from), unix.stringAt(to)));
  }

  @Native
  void mkdir0(long path, int mode) {
    unix.run(() -> files.createDirectory(unix.stringAt(path), mode));
  }

  @Native
  void rmdir0(long path) {
    unix.run(() -> files.removeDirectory(unix.stringAt(path)));
  }

  /** Neither back end can make a device or a named pipe. */
  @Native
  void mknod0(long path, int mode, long device) {
    throw unix.failure(Errno.ENOTSUP);
  }

  @Native
  byte[] readlink0(long path) {
    return UnixCalls.encode(unix.get(() -> files.readLink(unix.stringAt(path))));
  }

  @Native
  byte[] realpath0(long path) {
    return UnixCalls.encode(unix.get(() -> files.realPath(unix.stringAt(path))));
  }

  @Native
  long opendir0(long path) {
    return listings.add(unix.get(() -> files.list(unix.stringAt(path))).iterator());
  }

  @Native
  byte @Nullable [] readdir0(long listing) {
    Iterator<String> names = listings.get(listing);
    return names.hasNext() ? UnixCalls.encode(names.next()) : null;
  }

  @Native
  void closedir(long listing) {
    listings.remove(listing);
  }

  /** A C stream is a descriptor here. */
  @Native
  void rewind(long stream) {
    unix.run(() -> unix.descriptor((int) stream).seek(0));
  }

  @Native
  int getlinelen(long stream) {
    int length = unix.get(() -> MountTable.nextLine(unix.descriptor((int) stream))).length();
    return length == 0 ? -1 : length;
  }
}
