package dev.granita.natives.kernel;

import static dev.granita.call.Declined.requireRange;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.call.Declined;
import dev.granita.model.Slot;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;
import java.nio.ByteBuffer;

/** The step of SHA-224 and SHA-256 that takes in one block: FIPS 180-4, 6.2.2. */
@Natives("sun/security/provider/SHA2")
final class Sha256Kernels {
  private static final int WORDS = 16;
  private static final int ROUNDS = 64;

  private final DigestState state;
  private final Slot constants;

  Sha256Kernels(Jvm jvm) {
    state = new DigestState(jvm, "SHA2");
    constants = state.roundConstants();
  }

  @Native(leaf = true)
  void implCompress(Object digest, byte[] input, int from) {
    requireRange(from, WORDS * Integer.BYTES, input.length);
    if (!(constants.getObject(null) instanceof int[] k && k.length == ROUNDS)) {
      throw Declined.CALL;
    }
    compress(state.ints(digest, 8), k, input, from);
  }

  @TruffleBoundary
  private static void compress(int[] hash, int[] k, byte[] input, int from) {
    int[] w = new int[ROUNDS];
    ByteBuffer.wrap(input).position(from).asIntBuffer().get(w, 0, WORDS);
    for (int t = WORDS; t < ROUNDS; t++) {
      w[t] =
          w[t - 16] + w[t - 7] + smallSigma(w[t - 15], 7, 18, 3) + smallSigma(w[t - 2], 17, 19, 10);
    }
    int a = hash[0];
    int b = hash[1];
    int c = hash[2];
    int d = hash[3];
    int e = hash[4];
    int f = hash[5];
    int g = hash[6];
    int h = hash[7];
    for (int t = 0; t < ROUNDS; t++) {
      int first = h + k[t] + w[t] + ((e & f) ^ (~e & g)) + bigSigma(e, 6, 11, 25);
      int second = ((a & b) ^ (a & c) ^ (b & c)) + bigSigma(a, 2, 13, 22);
      h = g;
      g = f;
      f = e;
      e = d + first;
      d = c;
      c = b;
      b = a;
      a = first + second;
    }
    int[] added = {a, b, c, d, e, f, g, h};
    for (int i = 0; i < added.length; i++) {
      hash[i] += added[i];
    }
  }

  private static int smallSigma(int x, int first, int second, int shift) {
    return Integer.rotateRight(x, first) ^ Integer.rotateRight(x, second) ^ (x >>> shift);
  }

  private static int bigSigma(int x, int first, int second, int third) {
    return Integer.rotateRight(x, first)
        ^ Integer.rotateRight(x, second)
        ^ Integer.rotateRight(x, third);
  }
}
