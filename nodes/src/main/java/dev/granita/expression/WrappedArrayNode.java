package dev.granita.expression;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import com.oracle.truffle.api.nodes.ExplodeLoop.LoopExplosionKind;
import dev.granita.base.GuestNode;
import dev.granita.model.ArrayLayout;
import dev.granita.model.ReferenceArrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The length, loads and stores of {@linkplain ArrayLayout wrapped arrays}, for a site that has met
 * one. With a cached layout they compile to the accesses of the fields, and allocate nothing.
 */
final class WrappedArrayNode extends GuestNode {
  private static final int CACHE_LIMIT = 4;

  @CompilationFinal(dimensions = 1)
  private ArrayLayout[] layouts = {};

  @CompilationFinal private boolean isGeneric;

  @ExplodeLoop(kind = LoopExplosionKind.FULL_EXPLODE_UNTIL_RETURN)
  int length(Object array) {
    for (ArrayLayout layout : layouts) {
      if (CompilerDirectives.isExact(array, layout.hostClass())) {
        return layout.length(array);
      }
    }
    miss(array);
    return ReferenceArrays.length(array);
  }

  @ExplodeLoop(kind = LoopExplosionKind.FULL_EXPLODE_UNTIL_RETURN)
  @Nullable Object load(Object array, int index) {
    for (ArrayLayout layout : layouts) {
      if (CompilerDirectives.isExact(array, layout.hostClass())) {
        return layout.get(array, inBounds(index, layout.length(array)));
      }
    }
    miss(array);
    return ReferenceArrays.get((Object[]) array, inBounds(index, ReferenceArrays.length(array)));
  }

  /** False if the value is of the wrong type. */
  @ExplodeLoop(kind = LoopExplosionKind.FULL_EXPLODE_UNTIL_RETURN)
  boolean store(Object array, int index, @Nullable Object value) {
    for (ArrayLayout layout : layouts) {
      if (CompilerDirectives.isExact(array, layout.hostClass())) {
        inBounds(index, layout.length(array));
        if (!layout.admits(value)) {
          return storeSlowly(array, index, value);
        }
        layout.set(array, index, value);
        return true;
      }
    }
    miss(array);
    return storeSlowly(array, inBounds(index, ReferenceArrays.length(array)), value);
  }

  private boolean storeSlowly(Object array, int index, @Nullable Object value) {
    enterSlowPath();
    if (!ReferenceArrays.fits(array, value)) {
      return false;
    }
    ReferenceArrays.set((Object[]) array, index, value);
    return true;
  }

  private void miss(Object array) {
    if (!isGeneric) {
      CompilerDirectives.transferToInterpreterAndInvalidate();
      ArrayLayout layout = Objects.requireNonNull(ArrayLayout.of(array.getClass()));
      isGeneric = layouts.length >= CACHE_LIMIT || !mayKeep(layout.type().type());
      if (!isGeneric) {
        layouts = extended(layouts, layout);
      }
    }
  }
}
