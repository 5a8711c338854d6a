package guest.files;

import static guest.support.Cases.all;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.security.SecureRandom;
import java.util.List;
import java.util.TreeSet;

/** {@code java.io}: streams, random access and {@code File}. */
public class ClassicFiles {
  public static void main(String[] args) throws IOException {
    try (Scratch scratch = new Scratch()) {
      File file = scratch.path("a file").toFile();
      File directory = scratch.path("directory").toFile();
      scratch.show("missing", () -> all(file.exists(), file.length(), file.list(), file.delete()));
      scratch.show("open missing", () -> new FileInputStream(file));
      scratch.show(
          "create",
          () ->
              all(
                  file.createNewFile(),
                  file.createNewFile(),
                  directory.mkdir(),
                  directory.mkdir()));
      scratch.show("read a directory", () -> new FileInputStream(directory));
      scratch.show("write a directory", () -> new FileOutputStream(directory));
      scratch.show("create below a file", () -> new File(file, "x").createNewFile());
      scratch.show("empty name", () -> new FileInputStream(""));
      scratch.show("streams", () -> streams(file));
      scratch.show("random access", () -> randomAccess(file));
      scratch.show(
          "closed",
          () -> {
            FileInputStream in = new FileInputStream(file);
            in.close();
            return in.read();
          });
      scratch.show(
          "write when read-only",
          () -> {
            try (RandomAccessFile readOnly = new RandomAccessFile(file, "r")) {
              readOnly.write(1);
              return "written";
            }
          });
      scratch.show(
          "bad range",
          () -> {
            try (FileInputStream in = new FileInputStream(file)) {
              return in.read(new byte[2], 1, 2);
            }
          });
      scratch.show("time", () -> all(file.setLastModified(1234567), file.lastModified()));
      scratch.show(
          "execute", () -> all(file.canExecute(), file.setExecutable(true), file.canExecute()));
      scratch.show(
          "canonical", () -> new File(directory, "../directory/no/../such/.").getCanonicalPath());
      scratch.show(
          "rename",
          () ->
              all(
                  file.renameTo(new File(directory, "b")),
                  directory.delete(),
                  new TreeSet<>(List.of(directory.list()))));
      scratch.show(
          "null device",
          () -> {
            try (RandomAccessFile device = new RandomAccessFile("/dev/null", "rw")) {
              device.write(new byte[9]);
              return all(device.read(), device.length());
            }
          });
      scratch.show("seed", () -> new SecureRandom().generateSeed(8).length);
    }
  }

  private static Object streams(File file) throws IOException {
    try (FileOutputStream out = new FileOutputStream(file)) {
      out.write(new byte[] {1, 2, 3, 4}, 1, 3);
      out.getFD().sync();
    }
    try (FileOutputStream out = new FileOutputStream(file, true)) {
      out.write(255);
    }
    try (FileInputStream in = new FileInputStream(file)) {
      return all(
          in.available(),
          in.read(),
          in.skip(1),
          in.readAllBytes(),
          in.read(),
          in.skip(5),
          in.available(),
          in.skip(-6),
          in.read());
    }
  }

  private static Object randomAccess(File name) throws IOException {
    try (RandomAccessFile file = new RandomAccessFile(name, "rwd")) {
      file.seek(10);
      file.writeLong(-2);
      long written = file.length();
      file.setLength(12);
      long afterCut = file.getFilePointer();
      file.setLength(14);
      file.getChannel().position(2);
      byte[] rest = new byte[13];
      return all(written, afterCut, file.read(rest), rest);
    }
  }
}
