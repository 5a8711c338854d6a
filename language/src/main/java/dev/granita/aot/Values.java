package dev.granita.aot;

import dev.granita.classfile.Kind;
import dev.granita.model.HostMemory;

/** Copies the value of a variable between the host's memory and the words of a record. */
final class Values {
  private Values() {}

  /** Gives the index after the value's words. A reference becomes the number of its object. */
  static int read(
      Object base, long offset, Kind kind, Numbering<Object> objects, int[] words, int at) {
    if (kind.isWide()) {
      long bits = HostMemory.getLong(base, offset, false);
      words[at] = (int) (bits >> Integer.SIZE);
      words[at + 1] = (int) bits;
      return at + 2;
    }
    words[at] =
        kind == Kind.REFERENCE
            ? objects.numberOf(HostMemory.getObject(base, offset, false))
            : HostMemory.getInt(kind == Kind.FLOAT ? Kind.INT : kind, base, offset, false);
    return at + 1;
  }

  /** The reverse of {@link #read}, for a primitive variable that still has its default value. */
  static int writePrimitive(Object base, long offset, Kind kind, Archive archive, int at) {
    if (kind.isWide()) {
      HostMemory.putLong(base, offset, false, archive.longAt(at));
      return at + 2;
    } else if (archive.words[at] != 0) {
      HostMemory.putInt(
          kind == Kind.FLOAT ? Kind.INT : kind, base, offset, false, archive.words[at]);
    }
    return at + 1;
  }
}
