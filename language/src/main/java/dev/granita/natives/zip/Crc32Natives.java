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
    return Crc.extend(POLYNOMIAL, crc, value);
  }

  @Native
  static int updateBytes0(int crc, byte[] bytes, int offset, int length) {
    return extend(crc, ByteRange.of(bytes, offset, length));
  }

  @Native
  int updateByteBuffer0(int crc, long address, int offset, int length) {
    return extend(crc, memory.source(address + offset, length));
  }

  private static int extend(int crc, ByteBuffer bytes) {
    return Crc.extend(POLYNOMIAL, new CRC32(), crc, bytes);
  }
}
