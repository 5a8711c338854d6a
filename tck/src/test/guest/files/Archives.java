package guest.files;

import static guest.support.Cases.all;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Checksum;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/** Checksums, zlib and jars. */
public class Archives {
  private static final byte[] TEXT =
      "Granita is made of ice, sugar and lemons. ".repeat(200).getBytes(UTF_8);

  public static void main(String[] args) throws IOException {
    try (Scratch scratch = new Scratch()) {
      scratch.show("crc", () -> inPieces(new CRC32()));
      scratch.show("adler", () -> inPieces(new Adler32()));
      scratch.show("dictionary", Archives::withDictionary);
      scratch.show(
          "damaged",
          () -> {
            try (Inflater inflater = new Inflater()) {
              inflater.setInput(TEXT);
              return inflater.inflate(new byte[9]);
            }
          });
      scratch.show("bad level", () -> new Deflater(12));
      scratch.show("jar", () -> jar(scratch.path("a.jar")));
      scratch.show(
          "not a jar", () -> new JarFile(Files.write(scratch.path("b.jar"), TEXT).toFile()));
    }
  }

  private static long inPieces(Checksum checksum) {
    for (int length = 0; length < 9; length++) {
      checksum.update(TEXT, length, length);
      checksum.update(-length);
      checksum.update(ByteBuffer.allocateDirect(length + 1).put(TEXT, 0, length + 1).position(1));
      checksum.update(TEXT);
    }
    return checksum.getValue();
  }

  private static Object withDictionary() throws DataFormatException {
    ByteBuffer packed = ByteBuffer.allocateDirect(TEXT.length);
    try (Deflater deflater = new Deflater();
        Inflater inflater = new Inflater()) {
      deflater.setDictionary(TEXT, 0, 20);
      deflater.setInput(TEXT, 0, 1000);
      deflater.deflate(packed, Deflater.SYNC_FLUSH);
      deflater.setLevel(Deflater.BEST_SPEED);
      deflater.setInput(TEXT, 1000, TEXT.length - 1000);
      deflater.finish();
      while (!deflater.finished()) {
        deflater.deflate(packed);
      }
      byte[] unpacked = new byte[TEXT.length + 1];
      inflater.setInput(packed.flip());
      Object asked =
          all(inflater.inflate(unpacked), inflater.needsDictionary(), inflater.getAdler());
      inflater.setDictionary(TEXT, 0, 20);
      int count = inflater.inflate(unpacked);
      return all(
          asked,
          packed.limit(),
          inflater.finished(),
          Arrays.equals(TEXT, Arrays.copyOf(unpacked, count)));
    }
  }

  private static Object jar(Path path) throws IOException {
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(path))) {
      out.putNextEntry(new JarEntry("first"));
      out.write(TEXT);
    }
    try (FileSystem zip = FileSystems.newFileSystem(path)) {
      Files.write(zip.getPath("second"), Files.readAllBytes(zip.getPath("first")));
    }
    try (JarFile jar = new JarFile(path.toFile())) {
      JarEntry entry = jar.getJarEntry("second");
      return all(
          jar.size(),
          entry.getCrc(),
          Arrays.equals(TEXT, jar.getInputStream(entry).readAllBytes()));
    }
  }
}
