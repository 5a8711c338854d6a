package dev.granita.natives.zip;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.natives.io.ByteRange;
import dev.granita.natives.io.NativeMemory;
import dev.granita.vm.Jvm;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/** The guest keeps the checksum so far, and each call carries on from it. */
@Natives("java/util/zip/CRC32")
final class Crc32Natives {
  private static final int POLYNOMIAL = 0xEDB88320;

  private final NativeMemory memory;

  Crc32Natives(Jvm jvm) {
    memory = new NativeMemory(jvm);
  }

  @Native(leaf = true)
  static int update(int crc, int value) {
    int register = ~crc ^ (value & 0xFF);
    for (int bit = 0; bit < Byte.SIZE; bit++) {
      register = (register >>> 1) ^ (-(register & 1) & POLYNOMIAL);
    }
    return ~register;
  }

  @Native
  static int updateBytes0(int crc, byte[] bytes, int offset, int length) {
    return extend(crc, ByteRange.of(bytes, offset, length));
  }

  @Native
  int updateByteBuffer0(int crc, long address, int offset, int length) {
    return extend(crc, memory.source(address + offset, length));
  }

  /**
   * The host's CRC uses the processor's instructions, but always starts from 0. A CRC is linear, so
   * starting from another value is the same as mixing that value into the first four bytes.
   */
  private static int extend(int crc, ByteBuffer bytes) {
    if (bytes.remaining() < Integer.BYTES) {
      int result = crc;
      while (bytes.hasRemaining()) {
        result = update(result, bytes.get());
      }
      return result;
    }
    CRC32 host = new CRC32();
    for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
      host.update(bytes.get() ^ (crc >>> shift));
    }
    host.update(bytes);
    return (int) host.getValue();
  }
}
