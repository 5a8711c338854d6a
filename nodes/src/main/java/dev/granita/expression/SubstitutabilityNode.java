package dev.granita.expression;

import com.oracle.truffle.api.Assumption;
import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import com.oracle.truffle.api.nodes.ExplodeLoop.LoopExplosionKind;
import dev.granita.base.GuestNode;
import dev.granita.model.Substitutability;
import dev.granita.model.ValueClass;
import dev.granita.model.ValueContext;
import dev.granita.model.ValueFields;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The rest of {@code ==}, for two references that differ: they may still be equal values. It
 * compiles to nothing until there is a value class, and to a comparison of fields for the few
 * classes that its site has met.
 */
public final class SubstitutabilityNode extends GuestNode {
  private static final int CACHE_LIMIT = 3;
  private static final ValueFields[] NO_CLASSES = {};

  private final Assumption noValueClass;

  @CompilationFinal(dimensions = 1)
  private ValueFields[] classes = NO_CLASSES;

  @CompilationFinal private boolean isGeneric;

  public SubstitutabilityNode(ValueContext values) {
    noValueClass = values.noValueClass();
  }

  public boolean execute(@Nullable Object left, @Nullable Object right) {
    return !noValueClass.isValid() && left != null && right != null && compare(left, right);
  }

  @ExplodeLoop(kind = LoopExplosionKind.FULL_EXPLODE_UNTIL_RETURN)
  private boolean compare(Object left, Object right) {
    for (ValueFields fields : classes) {
      if (fields.areIn(left)) {
        return fields.areIn(right) && fields.areSame(left, right);
      }
    }
    if (!Substitutability.areComparable(left, right)) {
      return false;
    } else if (!isGeneric) {
      CompilerDirectives.transferToInterpreterAndInvalidate();
      ValueClass type = Objects.requireNonNull(ValueClass.ofInstance(left));
      isGeneric = classes.length >= CACHE_LIMIT || !mayKeep(type.type());
      if (!isGeneric) {
        classes = extended(classes, type.slots());
      }
    }
    return Substitutability.test(left, right);
  }
}
