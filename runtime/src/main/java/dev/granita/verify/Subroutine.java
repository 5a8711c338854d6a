package dev.granita.verify;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A subroutine that is running, with the locals that it has used since its {@code jsr}: JVMS
 * 4.10.2.5. It never changes, so frames share it.
 */
final class Subroutine {
  final int entry;
  final BitSet used;
  final @Nullable Subroutine caller;

  Subroutine(int entry, BitSet used, @Nullable Subroutine caller) {
    this.entry = entry;
    this.used = used;
    this.caller = caller;
  }

  /** What a subroutine uses, its callers use too. */
  Subroutine using(int local) {
    if (used.get(local)) {
      return this;
    }
    BitSet more = (BitSet) used.clone();
    more.set(local);
    return new Subroutine(entry, more, caller == null ? null : caller.using(local));
  }

  static @Nullable Subroutine find(@Nullable Subroutine innermost, int entry) {
    Subroutine each = innermost;
    while (each != null && each.entry != entry) {
      each = each.caller;
    }
    return each;
  }

  /** Those that run on both of two paths. It is {@code known} itself if that says as much. */
  static @Nullable Subroutine merge(@Nullable Subroutine known, @Nullable Subroutine arriving) {
    if (known == null || known == arriving) {
      return known;
    }
    Subroutine same = find(arriving, known.entry);
    if (same == null) {
      return merge(known.caller, arriving);
    }
    Subroutine caller = merge(known.caller, same.caller);
    BitSet used = (BitSet) known.used.clone();
    used.or(same.used);
    return caller == known.caller && used.equals(known.used)
        ? known
        : new Subroutine(known.entry, used, caller);
  }
}
