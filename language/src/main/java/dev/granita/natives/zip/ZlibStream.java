package dev.granita.natives.zip;

import java.nio.ByteBuffer;

/** A host deflater or inflater. The two have no common type of their own. */
interface ZlibStream {
  /** Throws {@code IllegalArgumentException} if zlib refuses the dictionary. */
  void setDictionary(ByteBuffer dictionary);

  int adler();

  void reset();

  void end();

  /** About what zlib has allocated for it. */
  int bytes();
}
