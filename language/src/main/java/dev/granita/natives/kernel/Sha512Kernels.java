package dev.granita.natives.kernel;

import static dev.granita.call.Declined.requireRange;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.call.Declined;
import dev.granita.model.Slot;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;
import java.nio.ByteBuffer;

/** The step of SHA-384 and SHA-512 that takes in one block: FIPS 180-4, 6.4.2. */
@Natives("sun/security/provider/SHA5")
final class Sha512Kernels {
  private static final int WORDS = 16;
  private static final int ROUNDS = 80;

  private final DigestState state;
  private final Slot constants;

  Sha512Kernels(Jvm jvm) {
    state = new DigestState(jvm, "SHA5");
    constants = state.roundConstants();
  }

  @Native(leaf = true)
  void implCompress(Object digest, byte[] input, int from) {
    requireRange(from, WORDS * Long.BYTES, input.length);
    if (!(constants.getObject(null) instanceof long[] k && k.length == ROUNDS)) {
      throw Declined.CALL;
    }
    compress(state.longs(digest, 8), k, input, from);
  }

  @TruffleBoundary
  private static void compress(long[] hash, long[] k, byte[] input, int from) {
    long[] w = new long[ROUNDS];
    ByteBuffer.wrap(input).position(from).asLongBuffer().get(w, 0, WORDS);
    for (int t = WORDS; t < ROUNDS; t++) {
      w[t] =
          w[t - 16] + w[t - 7] + smallSigma(w[t - 15], 1, 8, 7) + smallSigma(w[t - 2], 19, 61, 6);
    }
    long a = hash[0];
    long b = hash[1];
    long c = hash[2];
    long d = hash[3];
    long e = hash[4];
    long f = hash[5];
    long g = hash[6];
    long h = hash[7];
    for (int t = 0; t < ROUNDS; t++) {
      long first = h + k[t] + w[t] + ((e & f) ^ (~e & g)) + bigSigma(e, 14, 18, 41);
      long second = ((a & b) ^ (a & c) ^ (b & c)) + bigSigma(a, 28, 34, 39);
      h = g;
      g = f;
      f = e;
      e = d + first;
      d = c;
      c = b;
      b = a;
      a = first + second;
    }
    long[] added = {a, b, c, d, e, f, g, h};
    for (int i = 0; i < added.length; i++) {
      hash[i] += added[i];
    }
  }

  private static long smallSigma(long x, int first, int second, int shift) {
    return Long.rotateRight(x, first) ^ Long.rotateRight(x, second) ^ (x >>> shift);
  }

  private static long bigSigma(long x, int first, int second, int third) {
    return Long.rotateRight(x, first) ^ Long.rotateRight(x, second) ^ Long.rotateRight(x, third);
  }
}
