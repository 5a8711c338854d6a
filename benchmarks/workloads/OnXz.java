import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZInputStream;
import org.tukaani.xz.XZOutputStream;

/** Compresses text with LZMA2 and expands it again. */
public class OnXz {
  public static void main(String[] args) throws IOException {
    byte[] text = new Corpus().words(15_000 * Integer.parseInt(args[0])).getBytes(UTF_8);
    var packed = new ByteArrayOutputStream();
    try (var out = new XZOutputStream(packed, new LZMA2Options(4))) {
      out.write(text);
    }
    try (var in = new XZInputStream(new ByteArrayInputStream(packed.toByteArray()))) {
      if (!Arrays.equals(text, in.readAllBytes())) {
        throw new AssertionError("The text has changed.");
      }
    }
    System.out.println(packed.size() + " " + Arrays.hashCode(packed.toByteArray()));
  }
}
