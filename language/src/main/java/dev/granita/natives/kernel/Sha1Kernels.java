package dev.granita.natives.kernel;

import static dev.granita.call.Declined.requireRange;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;
import java.nio.ByteBuffer;

/** The step of SHA-1 that takes in one block: FIPS 180-4, 6.1.3. */
@Natives("sun/security/provider/SHA")
final class Sha1Kernels {
  private static final int WORDS = 16;

  private final DigestState state;

  Sha1Kernels(Jvm jvm) {
    state = new DigestState(jvm, "SHA");
  }

  @Native(leaf = true)
  void implCompress(Object digest, byte[] input, int from) {
    requireRange(from, WORDS * Integer.BYTES, input.length);
    compress(state.ints(digest, 5), input, from);
  }

  @TruffleBoundary
  private static void compress(int[] hash, byte[] input, int from) {
    int[] w = new int[WORDS];
    ByteBuffer.wrap(input).position(from).asIntBuffer().get(w);
    int a = hash[0];
    int b = hash[1];
    int c = hash[2];
    int d = hash[3];
    int e = hash[4];
    for (int t = 0; t < 80; t++) {
      if (t >= WORDS) {
        w[t & 15] =
            Integer.rotateLeft(w[(t + 13) & 15] ^ w[(t + 8) & 15] ^ w[(t + 2) & 15] ^ w[t & 15], 1);
      }
      int mixed;
      if (t < 20) {
        mixed = ((b & c) ^ (~b & d)) + 0x5a827999;
      } else if (t >= 40 && t < 60) {
        mixed = ((b & c) ^ (b & d) ^ (c & d)) + 0x8f1bbcdc;
      } else {
        mixed = (b ^ c ^ d) + (t < 40 ? 0x6ed9eba1 : 0xca62c1d6);
      }
      int next = e + w[t & 15] + mixed + Integer.rotateLeft(a, 5);
      e = d;
      d = c;
      c = Integer.rotateLeft(b, 30);
      b = a;
      a = next;
    }
    hash[0] += a;
    hash[1] += b;
    hash[2] += c;
    hash[3] += d;
    hash[4] += e;
  }
}
