package dev.granita.natives.zip;

import java.nio.ByteBuffer;
import java.util.zip.Checksum;

/** Carries on a 32-bit cyclic redundancy check from the checksum so far. */
final class Crc {
  private Crc() {}

  static int extend(int polynomial, int crc, int value) {
    int register = ~crc ^ (value & 0xFF);
    for (int bit = 0; bit < Byte.SIZE; bit++) {
      register = (register >>> 1) ^ (-(register & 1) & polynomial);
    }
    return ~register;
  }

  /**
   * The host's CRC uses the processor's instructions, but always starts from 0. A CRC is linear, so
   * starting from another value is the same as mixing that value into the first four bytes.
   */
  static int extend(int polynomial, Checksum host, int crc, ByteBuffer bytes) {
    if (bytes.remaining() < Integer.BYTES) {
      int result = crc;
      while (bytes.hasRemaining()) {
        result = extend(polynomial, result, bytes.get());
      }
      return result;
    }
    for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
      host.update(bytes.get() ^ (crc >>> shift));
    }
    host.update(bytes);
    return (int) host.getValue();
  }
}
