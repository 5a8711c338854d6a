package dev.granita.natives.zip;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Checksum;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Carrying on from a checksum must give what one pass over all the bytes gives. */
class ChecksumsTest {
  @Property(seed = "1", tries = 200)
  void crcCarriesOn(@ForAll byte[] first, @ForAll byte between, @ForAll byte[] last) {
    int crc = Crc32Natives.update(Crc32Natives.updateBytes0(0, first, 0, first.length), between);
    assertEquals(
        whole(new CRC32(), first, between, last),
        Crc32Natives.updateBytes0(crc, last, 0, last.length));
  }

  @Property(seed = "1", tries = 200)
  void adlerCarriesOn(@ForAll byte[] first, @ForAll byte between, @ForAll byte[] last) {
    int adler =
        Adler32Natives.update(Adler32Natives.updateBytes(1, first, 0, first.length), between);
    assertEquals(
        whole(new Adler32(), first, between, last),
        Adler32Natives.updateBytes(adler, last, 0, last.length));
  }

  private static int whole(Checksum checksum, byte[] first, byte between, byte[] last) {
    checksum.update(first);
    checksum.update(between);
    checksum.update(last);
    return (int) checksum.getValue();
  }
}
