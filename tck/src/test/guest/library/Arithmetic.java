package guest.library;

import static guest.support.Cases.all;
import static guest.support.Tally.add;

import guest.support.Tally;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Random;
import java.util.zip.CRC32C;

/** The kernels of big numbers, digests, checksums and Base64, on seeded random inputs. */
public class Arithmetic {
  private static final String[] DIGESTS = {
    "MD5", "SHA-1", "SHA-224", "SHA-256", "SHA-384", "SHA-512"
  };

  public static void main(String[] arguments) {
    Random random = new Random(25);
    for (int round = 0; round < 120; round++) {
      BigInteger a = number(random, round % 10 == 0 ? 150 : 24);
      BigInteger b = number(random, round % 20 == 0 ? 150 : 12);
      int shift = random.nextInt(100);
      add("big numbers", () -> arithmetic(a, b, shift));
      byte[] bytes = new byte[round < 20 ? round : random.nextInt(400)];
      random.nextBytes(bytes);
      int cut = random.nextInt(bytes.length + 1);
      add("digests", () -> digests(bytes, cut));
      add("CRC32C", () -> checksum(bytes, cut));
      add("Base64", () -> base64(bytes));
      add(
          "bad Base64",
          () ->
              Base64.getDecoder()
                  .decode(
                      new StringBuilder(Base64.getEncoder().encodeToString(bytes))
                          .insert(cut, '\u00e9')
                          .toString()));
    }
    Tally.print();
  }

  /** Many words are all ones or all zeros, so that carries and borrows run far. */
  private static BigInteger number(Random random, int maxWords) {
    ByteBuffer words = ByteBuffer.allocate(Integer.BYTES * (1 + random.nextInt(maxWords)));
    while (words.hasRemaining()) {
      words.putInt(random.nextBoolean() ? random.nextInt() : -random.nextInt(2));
    }
    return new BigInteger(1, words.array());
  }

  private static Object arithmetic(BigInteger a, BigInteger b, int shift) {
    BigInteger odd = b.setBit(0);
    BigInteger[] results = {
      a.add(b),
      a.subtract(b),
      a.multiply(b),
      a.multiply(a),
      a.shiftLeft(shift),
      a.shiftRight(shift),
      a.divide(odd),
      a.mod(odd),
      a.modPow(BigInteger.valueOf(shift), odd)
    };
    int[] hashes = new int[results.length];
    for (int i = 0; i < results.length; i++) {
      hashes[i] = results[i].hashCode();
    }
    return hashes;
  }

  private static Object digests(byte[] bytes, int cut) throws NoSuchAlgorithmException {
    ByteBuffer hashes = ByteBuffer.allocate(256);
    for (String name : DIGESTS) {
      MessageDigest digest = MessageDigest.getInstance(name);
      digest.update(bytes, cut, bytes.length - cut);
      hashes.put(digest.digest(bytes));
    }
    return hashes.flip().hashCode();
  }

  private static Object checksum(byte[] bytes, int cut) {
    CRC32C crc = new CRC32C();
    crc.update(bytes, cut, bytes.length - cut);
    crc.update(cut);
    crc.update(ByteBuffer.allocateDirect(bytes.length).put(bytes).position(cut));
    return crc.getValue();
  }

  private static Object base64(byte[] bytes) {
    String basic = Base64.getEncoder().encodeToString(bytes);
    String url = Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    String mime = Base64.getMimeEncoder().encodeToString(bytes);
    return all(
        basic.hashCode(),
        url.hashCode(),
        mime.hashCode(),
        ByteBuffer.wrap(Base64.getDecoder().decode(basic)).hashCode(),
        ByteBuffer.wrap(Base64.getUrlDecoder().decode(url)).hashCode(),
        ByteBuffer.wrap(Base64.getMimeDecoder().decode(mime)).hashCode());
  }
}
