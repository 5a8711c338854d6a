package dev.granita.memory;

import com.oracle.truffle.api.Assumption;
import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import com.oracle.truffle.api.nodes.ExplodeLoop.LoopExplosionKind;
import dev.granita.model.ValueContext;
import dev.granita.model.ValueObject;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A handle's access to an element of any array of references. Arrays are covariant, so any of them
 * may turn out to hold values. It takes the first few classes of those, and refuses the rest.
 */
public final class CovariantAccess extends Access {
  private static final int CACHE_LIMIT = 6;

  private final IndexedAccess references;
  private final Assumption noValueClass;

  @CompilationFinal(dimensions = 1)
  private volatile ValueElementAccess[] values = {};

  public CovariantAccess(MemoryOperation operation, ValueContext context) {
    super(operation);
    references = IndexedAccess.toElements(operation);
    noValueClass = context.noValueClass();
  }

  @Override
  @ExplodeLoop(kind = LoopExplosionKind.FULL_EXPLODE_UNTIL_RETURN)
  public boolean accepts(@Nullable Object base, long index, @Nullable Object value) {
    if (base == null || noValueClass.isValid()) {
      return references.accepts(base, index, value);
    }
    ValueElementAccess[] known = values;
    for (ValueElementAccess access : known) {
      if (CompilerDirectives.isExact(base, access.arrayClass)) {
        return access.accepts(base, index, value);
      }
    }
    if (!(base instanceof ValueObject[])) {
      return references.accepts(base, index, value);
    } else if (known.length >= CACHE_LIMIT) {
      return false;
    }
    CompilerDirectives.transferToInterpreterAndInvalidate();
    return add(base.getClass()).accepts(base, index, value);
  }

  private synchronized Access add(Class<?> arrayClass) {
    ValueElementAccess added = ValueElementAccess.byIndex(operation, arrayClass);
    ValueElementAccess[] more = Arrays.copyOf(values, values.length + 1);
    more[values.length] = added;
    values = more;
    return added;
  }

  @Override
  @ExplodeLoop(kind = LoopExplosionKind.FULL_EXPLODE_UNTIL_RETURN)
  public @Nullable Object perform(
      @Nullable Object base, long index, @Nullable Object expected, @Nullable Object value) {
    for (ValueElementAccess access : values) {
      if (CompilerDirectives.isExact(base, access.arrayClass)) {
        return access.perform(base, index, expected, value);
      }
    }
    return references.perform(base, index, expected, value);
  }
}
