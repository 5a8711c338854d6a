package guest.files;

import static guest.support.Cases.all;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;

/** {@code java.nio.file} and file channels. */
public class NioFiles {
  public static void main(String[] args) throws IOException {
    try (Scratch scratch = new Scratch()) {
      Path directory = Files.createDirectories(scratch.path("a/b"));
      Path file = Files.writeString(directory.resolve("file"), "one\r\n");
      Path link = Files.createSymbolicLink(scratch.path("link"), Path.of("a/b/file"));
      Path copy = scratch.path("copy");
      scratch.show("append", () -> Files.readAllLines(Files.writeString(link, "two", APPEND)));
      scratch.show("missing", () -> Files.size(copy));
      scratch.show("exists", () -> Files.createFile(file));
      scratch.show("not a directory", () -> Files.list(file));
      scratch.show("is a directory", () -> Files.readAllBytes(directory));
      scratch.show("not empty", () -> Files.deleteIfExists(directory));
      scratch.show("not a link", () -> Files.readSymbolicLink(file));
      scratch.show("no follow", () -> Files.newInputStream(link, NOFOLLOW_LINKS));
      scratch.show(
          "link",
          () -> all(Files.readSymbolicLink(link), link.toRealPath(), Files.isSameFile(link, file)));
      scratch.show(
          "copy",
          () -> {
            Files.setLastModifiedTime(file, FileTime.fromMillis(86_400_001));
            Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-----"));
            Files.copy(link, copy, COPY_ATTRIBUTES);
            return all(
                Files.size(copy),
                Files.getLastModifiedTime(copy),
                PosixFilePermissions.toString(Files.getPosixFilePermissions(copy)));
          });
      scratch.show(
          "copy nothing",
          () ->
              Files.size(
                  Files.copy(Files.createFile(scratch.path("empty")), scratch.path("void"))));
      scratch.show("move onto a file", () -> Files.move(copy, file));
      scratch.show("move", () -> Files.move(copy, file, REPLACE_EXISTING));
      scratch.show(
          "walk",
          () -> {
            try (Stream<Path> paths = Files.walk(scratch.path(""))) {
              return paths.sorted().toList();
            }
          });
      scratch.show("owner", () -> Files.getOwner(file));
      scratch.show(
          "store",
          () -> all(Files.getFileStore(file).type(), Files.getFileStore(file).getBlockSize()));
      scratch.show("channel", () -> channel(scratch.path("channel"), file));
      scratch.show("mapping", () -> mapping(file));
      scratch.show(
          "image", () -> Files.size(Path.of(URI.create("jrt:/java.base/java/lang/Object.class"))));
    }
  }

  private static Object channel(Path path, Path other) throws IOException {
    try (FileChannel channel = FileChannel.open(path, CREATE, READ, WRITE, DELETE_ON_CLOSE);
        FileChannel source = FileChannel.open(other);
        FileLock lock = channel.lock()) {
      channel.write(
          new ByteBuffer[] {ByteBuffer.wrap(new byte[] {1, 2}), ByteBuffer.allocateDirect(3)});
      long moved = source.transferTo(1, 99, channel) + channel.transferFrom(source, 3, 2);
      channel.truncate(9).position(1).force(true);
      ByteBuffer[] parts = {ByteBuffer.allocate(3), ByteBuffer.allocate(7)};
      return all(
          moved,
          channel.read(parts),
          parts[0].array(),
          parts[1].array(),
          channel.read(parts),
          channel.size(),
          lock.isValid());
    }
  }

  private static Object mapping(Path path) throws IOException {
    try (FileChannel channel = FileChannel.open(path, READ, WRITE)) {
      MappedByteBuffer shared = channel.map(FileChannel.MapMode.READ_WRITE, 5000, 8);
      shared.putLong(0, 42);
      shared.force().load();
      channel.map(FileChannel.MapMode.PRIVATE, 5000, 8).putLong(0, 7);
      return all(channel.size(), channel.map(FileChannel.MapMode.READ_ONLY, 0, 5008).getLong(5000));
    }
  }
}
