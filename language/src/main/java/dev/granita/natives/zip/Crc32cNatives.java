package dev.granita.natives.zip;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.natives.io.ByteRange;
import dev.granita.natives.io.NativeMemory;
import dev.granita.vm.Jvm;
import java.nio.ByteBuffer;
import java.util.zip.CRC32C;

/** The loops of {@code CRC32C}, whose register is the complement of the checksum so far. */
@Natives("java/util/zip/CRC32C")
final class Crc32cNatives {
  private static final int POLYNOMIAL = 0x82F63B78;

  private final NativeMemory memory;

  Crc32cNatives(Jvm jvm) {
    memory = new NativeMemory(jvm);
  }

  @Native
  static int updateBytes(int register, byte[] bytes, int from, int to) {
    return extend(register, ByteRange.of(bytes, from, to - from));
  }

  @Native
  int updateDirectByteBuffer(int register, long address, int from, int to) {
    return extend(register, memory.source(address + from, to - from));
  }

  private static int extend(int register, ByteBuffer bytes) {
    return ~Crc.extend(POLYNOMIAL, new CRC32C(), ~register, bytes);
  }
}
