package dev.granita.natives.kernel;

import static dev.granita.call.Declined.requireRange;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The step of MD5 that takes in one block: RFC 1321, 3.4. */
@Natives("sun/security/provider/MD5")
final class Md5Kernels {
  private static final int BLOCK_BYTES = 64;
  private static final int[] ROTATIONS = {
    7, 12, 17, 22, 5, 9, 14, 20, 4, 11, 16, 23, 6, 10, 15, 21
  };

  private final int[] sines = new int[64];
  private final DigestState state;

  Md5Kernels(Jvm jvm) {
    state = new DigestState(jvm, "MD5");
    for (int i = 0; i < sines.length; i++) {
      sines[i] = (int) (long) Math.scalb(Math.abs(StrictMath.sin(i + 1)), Integer.SIZE);
    }
  }

  @Native(leaf = true)
  void implCompress(Object digest, byte[] input, int from) {
    requireRange(from, BLOCK_BYTES, input.length);
    compress(state.ints(digest, 4), input, from);
  }

  @TruffleBoundary
  private void compress(int[] hash, byte[] input, int from) {
    ByteBuffer block = ByteBuffer.wrap(input).order(ByteOrder.LITTLE_ENDIAN);
    int a = hash[0];
    int b = hash[1];
    int c = hash[2];
    int d = hash[3];
    for (int step = 0; step < sines.length; step++) {
      int round = step >> 4;
      int mixed =
          switch (round) {
            case 0 -> (b & c) | (~b & d);
            case 1 -> (b & d) | (c & ~d);
            case 2 -> b ^ c ^ d;
            default -> c ^ (b | ~d);
          };
      int word =
          switch (round) {
            case 0 -> step;
            case 1 -> 5 * step + 1;
            case 2 -> 3 * step + 5;
            default -> 7 * step;
          };
      int sum = a + sines[step] + block.getInt(from + Integer.BYTES * (word & 15)) + mixed;
      a = d;
      d = c;
      c = b;
      b += Integer.rotateLeft(sum, ROTATIONS[4 * round + (step & 3)]);
    }
    hash[0] += a;
    hash[1] += b;
    hash[2] += c;
    hash[3] += d;
  }
}
