package dev.granita.model;

import dev.granita.classfile.Kind;
import java.util.ArrayList;
import java.util.List;

/** Gives each field of a value its place, in the first word that has room for it. */
final class FlatPlanner {
  private static final int ANYWHERE = -1;

  private final int wordBits;
  private final List<Integer> bitsUsed = new ArrayList<>();
  private int referenceCount;

  FlatPlanner(int wordBits) {
    this.wordBits = wordBits;
  }

  /** The most bits that must share a word, for a value that may tear. */
  static int widestPart(ValueClass type) {
    int widest = 0;
    for (GuestField field : type.fields()) {
      ValueClass nested = field.restriction();
      if (nested != null && nested.mayTear(ValueSort.NON_ATOMIC)) {
        widest = Math.max(widest, widestPart(nested));
      } else {
        widest = Math.max(widest, bitsOf(field));
      }
    }
    return widest;
  }

  /** The size of a field that fits one word, or else 0. */
  private static int bitsOf(GuestField field) {
    ValueClass nested = field.restriction();
    if (nested != null) {
      return fitsOneWord(nested, 0) ? nested.bits() : 0;
    }
    return field.kind() == Kind.REFERENCE ? 0 : Byte.SIZE * field.kind().bytes();
  }

  static boolean fitsOneWord(ValueClass type, int extraBits) {
    return !type.holdsReferences() && type.bits() <= Long.SIZE - extraBits;
  }

  int wordCount() {
    return bitsUsed.size();
  }

  int referenceCount() {
    return referenceCount;
  }

  FlatPart[] place(ValueClass type) {
    return place(type, fitsOneWord(type, 0) ? reserve(type.bits()) : ANYWHERE);
  }

  /** Puts the fields one after the other from a bit position, or each wherever it fits. */
  private FlatPart[] place(ValueClass type, int start) {
    FlatPart[] parts = new FlatPart[type.fields().size()];
    int next = start;
    for (int i = 0; i < parts.length; i++) {
      GuestField field = type.fields().get(i);
      parts[i] = place(field, next);
      next = start == ANYWHERE ? ANYWHERE : next + bitsOf(field);
    }
    return parts;
  }

  private FlatPart place(GuestField field, int position) {
    ValueClass nested = field.restriction();
    if (nested != null && nested.mayTear(ValueSort.NON_ATOMIC)) {
      return new FlatPart.Nested(field, nested, place(nested, position));
    } else if (nested != null ? !fitsOneWord(nested, 0) : field.kind() == Kind.REFERENCE) {
      return new FlatPart.Reference(field, referenceCount++);
    }
    // A nested value that must not tear gets one piece of one word.
    int at = position == ANYWHERE ? reserve(bitsOf(field)) : position;
    return nested != null
        ? new FlatPart.Nested(field, nested, place(nested, at))
        : new FlatPart.Primitive(field, at / wordBits, at % wordBits);
  }

  private int reserve(int bits) {
    int word = 0;
    while (word < bitsUsed.size() && bitsUsed.get(word) + bits > wordBits) {
      word++;
    }
    if (word == bitsUsed.size()) {
      bitsUsed.add(0);
    }
    return word * wordBits + bitsUsed.set(word, bitsUsed.get(word) + bits);
  }
}
