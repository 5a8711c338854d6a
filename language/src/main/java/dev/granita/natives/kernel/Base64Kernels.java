package dev.granita.natives.kernel;

import static dev.granita.call.Declined.require;
import static dev.granita.call.Declined.requireBounds;
import static dev.granita.call.Declined.requireRange;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The whole groups of Base64, of three bytes and four letters: RFC 4648. Padding is the JDK's. */
@Natives({"java/util/Base64$Encoder", "java/util/Base64$Decoder"})
final class Base64Kernels {
  private static final String FIRST_LETTERS =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

  private final Alphabet basic = new Alphabet(FIRST_LETTERS + "+/");
  private final Alphabet forUrls = new Alphabet(FIRST_LETTERS + "-_");

  @Native(leaf = true)
  void encodeBlock(
      Object encoder, byte[] source, int from, int to, byte[] target, int at, boolean isForUrls) {
    requireBounds(from, to, source.length);
    int groups = (to - from) / 3;
    require(3 * groups == to - from);
    requireRange(at, 4 * groups, target.length);
    require(groups <= target.length / 4);
    (isForUrls ? forUrls : basic).encode(source, from, groups, target, at);
  }

  /** Stops before the first group with any other letter, and returns how many bytes it wrote. */
  @Native(leaf = true)
  int decodeBlock(
      Object decoder,
      byte[] source,
      int from,
      int to,
      byte[] target,
      int at,
      boolean isForUrls,
      boolean isMime) {
    requireBounds(from, to, source.length);
    requireRange(at, 0, target.length);
    int groups = Math.min((to - from) / 4, (target.length - at) / 3);
    return 3 * (isForUrls ? forUrls : basic).decode(source, from, groups, target, at);
  }

  private static final class Alphabet {
    private final byte[] letters;
    private final byte[] values = new byte[1 << Byte.SIZE];

    Alphabet(String text) {
      letters = text.getBytes(StandardCharsets.US_ASCII);
      Arrays.fill(values, (byte) -1);
      for (int value = 0; value < letters.length; value++) {
        values[letters[value]] = (byte) value;
      }
    }

    @TruffleBoundary
    void encode(byte[] source, int from, int groups, byte[] target, int at) {
      for (int group = 0; group < groups; group++) {
        int bits = 0;
        for (int i = 0; i < 3; i++) {
          bits = (bits << 8) | (source[from + 3 * group + i] & 0xFF);
        }
        for (int i = 0; i < 4; i++) {
          target[at + 4 * group + i] = letters[(bits >> (18 - 6 * i)) & 0x3F];
        }
      }
    }

    /** Returns how many groups it decoded. */
    @TruffleBoundary
    int decode(byte[] source, int from, int groups, byte[] target, int at) {
      for (int group = 0; group < groups; group++) {
        int bits = 0;
        for (int i = 0; i < 4; i++) {
          bits = (bits << 6) | values[source[from + 4 * group + i] & 0xFF];
        }
        if (bits < 0) {
          return group;
        }
        for (int i = 0; i < 3; i++) {
          target[at + 3 * group + i] = (byte) (bits >> (16 - 8 * i));
        }
      }
      return groups;
    }
  }
}
