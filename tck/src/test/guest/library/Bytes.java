package guest.library;

import static guest.support.Cases.all;
import static guest.support.Cases.once;
import static guest.support.Cases.repeat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.Serializable;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Serialization, compression and digests. */
public class Bytes {
  record Point(int x, double y) implements Serializable {}

  static class Node implements Serializable {
    final List<Object> content = new ArrayList<>();
    transient int lost = 1;
    Node next;
  }

  static byte[] serialize(Object value) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var out = new ObjectOutputStream(new GZIPOutputStream(bytes))) {
      out.writeObject(value);
    }
    return bytes.toByteArray();
  }

  static InputStream unzip(byte[] bytes) throws IOException {
    return new GZIPInputStream(new ByteArrayInputStream(bytes));
  }

  public static void main(String[] args) throws IOException {
    Node node = new Node();
    node.next = node;
    for (int i = 0; i < 2000; i++) {
      node.content.add(
          i % 2 == 0 ? new Point(i, i / 3d) : List.of("text" + i, TimeUnit.values()[i % 7].name()));
    }
    repeat(
        "round trip",
        3,
        () -> {
          Node copy = (Node) new ObjectInputStream(unzip(serialize(node))).readObject();
          return all(copy.next == copy, copy.lost, copy.content.equals(node.content));
        });
    once("default version", () -> ObjectStreamClass.lookup(Node.class).getSerialVersionUID());
    byte[] plain = unzip(serialize(node)).readAllBytes();
    for (String algorithm : List.of("MD5", "SHA-256", "SHA-512")) {
      repeat(
          algorithm,
          3,
          () -> HexFormat.of().formatHex(MessageDigest.getInstance(algorithm).digest(plain)));
    }
    for (Checksum checksum : List.of(new CRC32(), new CRC32C(), new Adler32())) {
      checksum.update(plain);
      once(checksum.getClass().getSimpleName(), checksum::getValue);
    }
  }
}
