package dev.granita.natives.zip;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.natives.io.ByteRange;
import dev.granita.natives.io.NativeMemory;
import dev.granita.vm.Jvm;
import java.nio.ByteBuffer;
import java.util.zip.Adler32;

/** The guest keeps the checksum so far, and each call carries on from it. */
@Natives("java/util/zip/Adler32")
final class Adler32Natives {
  private static final int MODULUS = 65521;

  private final NativeMemory memory;

  Adler32Natives(Jvm jvm) {
    memory = new NativeMemory(jvm);
  }

  @Native(leaf = true)
  static int update(int adler, int value) {
    int sum = ((adler & 0xFFFF) + (value & 0xFF)) % MODULUS;
    return (((adler >>> 16) + sum) % MODULUS) << 16 | sum;
  }

  @Native
  static int updateBytes(int adler, byte[] bytes, int offset, int length) {
    return extend(adler, ByteRange.of(bytes, offset, length));
  }

  @Native
  int updateByteBuffer(int adler, long address, int offset, int length) {
    return extend(adler, memory.source(address + offset, length));
  }

  /**
   * The host starts its sum at 1. What the guest's sum has beyond that is missing once from the
   * sum, and once for each byte from the sum of sums.
   */
  private static int extend(int adler, ByteBuffer bytes) {
    long length = bytes.remaining();
    Adler32 host = new Adler32();
    host.update(bytes);
    long missing = (adler & 0xFFFF) - 1L;
    int sum = Math.floorMod((host.getValue() & 0xFFFF) + missing, MODULUS);
    int sumOfSums =
        Math.floorMod((host.getValue() >>> 16) + (adler >>> 16) + length * missing, MODULUS);
    return sumOfSums << 16 | sum;
  }
}
