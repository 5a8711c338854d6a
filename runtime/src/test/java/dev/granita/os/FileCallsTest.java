package dev.granita.os;

import static dev.granita.os.OpenFlags.APPEND;
import static dev.granita.os.OpenFlags.CREATE;
import static dev.granita.os.OpenFlags.EXCLUSIVE;
import static dev.granita.os.OpenFlags.NO_FOLLOW;
import static dev.granita.os.OpenFlags.READ_ONLY;
import static dev.granita.os.OpenFlags.READ_WRITE;
import static dev.granita.os.OpenFlags.TRUNCATE;
import static dev.granita.os.OpenFlags.WRITE_ONLY;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.io.IOAccess;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Both back ends must behave as Linux does. */
@ParameterizedClass
@ValueSource(booleans = {false, true})
class FileCallsTest extends SystemCallTest {
  @Parameter boolean hostFiles;

  @BeforeEach
  void startWithFiles() {
    start(Context.newBuilder().allowIO(hostFiles ? IOAccess.NONE : IOAccess.ALL), hostFiles);
  }

  @Test
  void readsWritesAndSeeks() throws Exception {
    Descriptor file = open(path("a file"), READ_WRITE | CREATE);
    assertEquals(5, file.write(bytes("hello")));
    file.writeAt(bytes("J"), 0);
    assertEquals(5, file.position());
    assertEquals("", read(file, 9));
    file.setSize(7);
    file.seek(0);
    assertEquals("Jello\0\0", read(file, 9));
    file.setSize(2);
    open(path("a file"), WRITE_ONLY | APPEND).write(bytes("t"));
    file.sync(true);
    assertEquals("Jet", Files.readString(directory.resolve("a file")));
  }

  @Test
  void failsWithLinuxsErrors() throws Exception {
    files.createDirectory(path("d"), 0700);
    Descriptor file = open(path("d/f"), WRITE_ONLY | CREATE);
    files.createSymbolicLink(path("link"), "d/f");
    assertFails(Errno.EBADF, () -> read(file, 1));
    assertFails(Errno.ENOENT, () -> open(path("missing"), READ_ONLY));
    assertFails(Errno.ENOENT, () -> files.access("", 0));
    assertFails(Errno.EEXIST, () -> open(path("d/f"), WRITE_ONLY | CREATE | EXCLUSIVE));
    assertFails(Errno.EISDIR, () -> open(path("d"), WRITE_ONLY));
    assertFails(Errno.EISDIR, () -> read(open(path("d"), READ_ONLY), 1));
    assertFails(Errno.EISDIR, () -> files.unlink(path("d")));
    assertFails(Errno.ENOTDIR, () -> files.removeDirectory(path("d/f")));
    assertFails(Errno.ENOTDIR, () -> files.list(path("d/f")));
    assertFails(Errno.ENOTDIR, () -> open(path("d/f/g"), READ_ONLY));
    assertFails(Errno.ENOTEMPTY, () -> files.removeDirectory(path("d")));
    assertFails(Errno.ELOOP, () -> open(path("link"), READ_ONLY | NO_FOLLOW));
    assertFails(Errno.ELOOP, () -> open(path("link"), WRITE_ONLY | NO_FOLLOW));
    assertFails(Errno.EINVAL, () -> files.readLink(path("d")));
    assertFails(Errno.EBADF, () -> os.descriptors().get(99));
  }

  @Test
  void keepsAttributesAndLinks() throws Exception {
    os.descriptors().close(files.open(path("f"), WRITE_ONLY | CREATE, 0600));
    assertEquals(0100600, files.status(path("f"), true).mode());
    files.setMode(path("f"), 0444);
    files.setTimes(path("f"), FileTime.fromMillis(1000), FileTime.fromMillis(2000), true);
    files.createLink(path("hard"), path("f"));
    files.rename(path("f"), path("g"));
    files.createSymbolicLink(path("soft"), "g");
    FileStatus status = files.status(path("soft"), true);
    assertEquals(List.of(0100444, 2), List.of(status.mode(), status.links()));
    assertEquals(2000, status.modified().toMillis());
    assertEquals("g", files.readLink(path("soft")));
    assertEquals(directory.toRealPath() + "/g", files.realPath(path("soft")));
    assertEquals(Set.of("g", "hard", "soft"), Set.copyOf(files.list(path("."))));
    assertEquals(Files.getFileStore(directory).getTotalSpace(), files.space(path("g")).total());
  }

  @Test
  void anOpenFileOutlivesItsName() throws Exception {
    Descriptor file = open(path("f"), READ_WRITE | CREATE);
    files.unlink(path("f"));
    file.write(bytes("still here"));
    assertEquals(10, file.status().size());
    assertFails(Errno.ESTALE, file::path);
  }

  @Test
  void reusesTheLowestNumber() throws Exception {
    assertEquals(3, files.open("/dev/null", READ_ONLY, 0));
    assertEquals(4, files.open("/dev/null", READ_ONLY, 0));
    os.descriptors().close(3);
    os.descriptors().closeAndReserve(1);
    assertEquals(3, files.open("/dev/null", READ_ONLY, 0));
  }

  @Test
  void interruptsLoseNothing() throws Exception {
    Descriptor file = open(path("f"), WRITE_ONLY | CREATE | TRUNCATE);
    Thread writer = Thread.currentThread();
    Thread interrupter =
        Thread.ofPlatform()
            .start(
                () -> {
                  for (int i = 0; i < 500; i++) {
                    writer.interrupt();
                    LockSupport.parkNanos(20_000);
                  }
                });
    StringBuilder expected = new StringBuilder();
    for (int i = 0; i == 0 || interrupter.isAlive(); i++) {
      file.write(bytes(i + ","));
      expected.append(i).append(',');
    }
    assertTrue(Thread.interrupted());
    assertEquals(expected.toString(), Files.readString(directory.resolve("f")));
  }

  @Test
  void onlyHostFilesLockAndMap() throws Exception {
    Descriptor file = open(path("f"), READ_WRITE | CREATE);
    file.setSize(1);
    if (!hostFiles) {
      assertFails(Errno.ENOTSUP, () -> file.tryLock(0, 1, false));
      assertFails(Errno.ENOTSUP, () -> file.map(FileChannel.MapMode.READ_WRITE, 0, 1));
      return;
    }
    Descriptor other = open(path("f"), READ_WRITE);
    assertTrue(file.tryLock(0, 1, false));
    assertFalse(other.tryLock(0, 1, false));
    file.unlock(0, 1);
    assertTrue(other.tryLock(0, 1, false));
    file.map(FileChannel.MapMode.READ_WRITE, 0, 1).fill((byte) 'x');
    assertEquals("x", read(other, 9));
  }
}
