package dev.granita.os;

import static dev.granita.os.OpenFlags.READ_ONLY;
import static dev.granita.os.OpenFlags.READ_WRITE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.io.FileSystem;
import org.graalvm.polyglot.io.IOAccess;
import org.junit.jupiter.api.Test;

class ConfinementTest extends SystemCallTest {
  @Test
  void withNoAccessOnlyTheRootsCanBeRead() throws Exception {
    Path root = Files.createDirectory(directory.resolve("lib"));
    Files.writeString(root.resolve("open"), "open");
    Files.writeString(directory.resolve("library"), "closed");
    start(Context.newBuilder(), false, root);

    assertEquals("open", read(open(path("lib/open"), READ_ONLY), 9));
    assertEquals(List.of("open"), files.list(path("lib")));
    assertFails(Errno.EACCES, () -> open(path("library"), READ_ONLY));
    assertFails(Errno.EACCES, () -> open(path("lib/../library"), READ_ONLY));
    assertFails(Errno.EACCES, () -> files.status(path("library"), true));
    assertFails(Errno.EACCES, () -> open(path("lib/open"), READ_WRITE));
    assertFails(Errno.EACCES, () -> files.unlink(path("lib/open")));
    assertFails(Errno.EACCES, () -> files.setMode(path("lib/open"), 0));
    assertFails(Errno.EACCES, () -> files.createSymbolicLink(path("lib/link"), "../library"));
    assertEquals("/", os.workingDirectory());
    assertEquals(Map.of(), os.environment());
    assertEquals(-1, Accounts.USERS.idOf(files, "root"));
    assertEquals(16, open("/dev/urandom", READ_ONLY).read(ByteBuffer.allocate(16)));
  }

  @Test
  void aCustomFileSystemNeedsOnlyBasicAttributes() throws Exception {
    try (var zip = FileSystems.newFileSystem(directory.resolve("a.zip"), Map.of("create", true))) {
      Files.writeString(zip.getPath("/a"), "first");
      Files.writeString(zip.getPath("/b"), "second");
      IOAccess access = IOAccess.newBuilder().fileSystem(FileSystem.newFileSystem(zip)).build();
      start(Context.newBuilder().allowIO(access), false);

      assertEquals("second", read(open("/b", READ_ONLY), 9));
      assertTrue(files.status("/", true).isDirectory());
      assertFalse(files.status("/a", true).isSameFile(files.status("/b", true)));
      assertFails(Errno.ENOENT, () -> files.status(path("a.zip"), true));
    }
  }
}
