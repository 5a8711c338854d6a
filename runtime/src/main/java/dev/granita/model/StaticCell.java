package dev.granita.model;

import dev.granita.classfile.Kind;
import org.jspecify.annotations.Nullable;

/**
 * Holds one static field, in the host field of its kind. A cell is a constant in compiled code, so
 * an access is one load or store, and needs no mirror.
 */
@SuppressWarnings({"UnusedVariable", "EnumOrdinal"})
final class StaticCell {
  private static final long[] OFFSETS = new long[Kind.values().length];

  private byte holdsZ;
  private byte holdsB;
  private char holdsC;
  private short holdsS;
  private int holdsI;
  private long holdsJ;
  private float holdsF;
  private double holdsD;
  private @Nullable Object holdsL;

  static {
    for (Kind kind : Kind.values()) {
      if (kind != Kind.VOID) {
        OFFSETS[kind.ordinal()] = HostMemory.offsetOf(StaticCell.class, "holds" + kind.letter());
      }
    }
  }

  static long offsetOf(Kind kind) {
    return OFFSETS[kind.ordinal()];
  }
}
