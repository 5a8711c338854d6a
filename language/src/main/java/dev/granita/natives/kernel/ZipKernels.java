package dev.granita.natives.kernel;

import static dev.granita.call.Declined.requireRange;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;

/** The little-endian numbers of a zip file. Opening a jar reads a dozen for each of its entries. */
@Natives("java/util/zip/ZipUtils")
final class ZipKernels {
  private ZipKernels() {}

  @Native(leaf = true)
  static int get16(byte[] bytes, int at) {
    requireRange(at, Short.BYTES, bytes.length);
    return Byte.toUnsignedInt(bytes[at]) | Byte.toUnsignedInt(bytes[at + 1]) << Byte.SIZE;
  }

  @Native(leaf = true)
  static long get32(byte[] bytes, int at) {
    requireRange(at, Integer.BYTES, bytes.length);
    return get16(bytes, at) | (long) get16(bytes, at + Short.BYTES) << Short.SIZE;
  }
}
