package dev.granita.expression;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import dev.granita.classfile.Kind;
import dev.granita.model.InstanceClass;
import dev.granita.model.MirrorLoader;
import org.jspecify.annotations.Nullable;

/**
 * The one class of the reference arrays that a site has seen. Knowing it, compiled code checks the
 * array for one comparison, knows the class of its elements, and rarely has to check a store.
 */
final class ArrayClassProfile {
  private static final Class<?> UNSEEN = void.class;
  private static final ArrayClassProfile UNUSED = new ArrayClassProfile();

  /** Null after a second class, or one that must not be kept from unloading. */
  @CompilationFinal private @Nullable Class<?> seen = UNSEEN;

  private ArrayClassProfile() {}

  static ArrayClassProfile of(Kind element) {
    return element == Kind.REFERENCE ? new ArrayClassProfile() : UNUSED;
  }

  @Nullable Object[] cast(Object array) {
    Class<?> known = seen;
    if (known == null) {
      return (Object[]) array;
    } else if (known != UNSEEN && CompilerDirectives.isExact(array, known)) {
      return (Object[]) CompilerDirectives.castExact(array, known);
    }
    CompilerDirectives.transferToInterpreterAndInvalidate();
    seen = known == UNSEEN && isPermanent(array.getClass()) ? array.getClass() : null;
    return (Object[]) array;
  }

  private static boolean isPermanent(Class<?> type) {
    if (type.isArray()) {
      return isPermanent(type.getComponentType());
    }
    InstanceClass mirrored = MirrorLoader.guestClassOf(type);
    return mirrored == null || (mirrored.loader().isBuiltIn() && !mirrored.isHidden());
  }
}
