package dev.granita.expression;

import com.oracle.truffle.api.Assumption;
import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import dev.granita.base.GuestNode;
import dev.granita.classfile.Kind;
import dev.granita.model.InstanceClass;
import dev.granita.model.MirrorLoader;
import dev.granita.model.ReferenceArrays;
import java.lang.invoke.VarHandle;
import java.util.Objects;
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

  /** Stands in for the test for a wrapped array, at a site that has seen a second class. */
  @CompilationFinal private Assumption noWrappedArray = Assumption.NEVER_VALID;

  /** The class of the first wrapped array that the site has seen. */
  @CompilationFinal private @Nullable Class<?> wrapped;

  @CompilationFinal private boolean sawOtherWrapped;
  @CompilationFinal private @Nullable WrappedArrayNode wrappedArrays;

  private ArrayClassProfile() {}

  static ArrayClassProfile of(Kind element) {
    return element == Kind.REFERENCE ? new ArrayClassProfile() : UNUSED;
  }

  /** Null for a {@linkplain dev.granita.model.ArrayLayout wrapped} array. */
  @Nullable Object @Nullable [] cast(GuestNode site, Object array) {
    Class<?> known = seen;
    if (known == null) {
      if (noWrappedArray.isValid() || !ReferenceArrays.isWrapped(array)) {
        return (Object[]) array;
      }
    } else if (known != UNSEEN && CompilerDirectives.isExact(array, known)) {
      return (Object[]) CompilerDirectives.castExact(array, known);
    }
    if (array.getClass() == wrapped || (sawOtherWrapped && ReferenceArrays.isWrapped(array))) {
      return null;
    }
    CompilerDirectives.transferToInterpreterAndInvalidate();
    return learn(site, array);
  }

  private @Nullable Object @Nullable [] learn(GuestNode site, Object array) {
    Class<?> type = array.getClass();
    if (!ReferenceArrays.isWrapped(array)) {
      seen = seen == UNSEEN && isPermanent(type) ? type : null;
      if (seen == null) {
        noWrappedArray = site.jvm().classes().values().noWrappedArray();
      }
      return (Object[]) array;
    }
    if (wrappedArrays == null) {
      wrappedArrays = site.insert(new WrappedArrayNode());
      VarHandle.storeStoreFence();
    }
    if (wrapped == null && isPermanent(type)) {
      wrapped = type;
    } else {
      sawOtherWrapped = true;
    }
    return null;
  }

  /** What serves the arrays that {@link #cast} gave null for. */
  WrappedArrayNode wrappedArrays() {
    return Objects.requireNonNull(wrappedArrays);
  }

  private static boolean isPermanent(Class<?> type) {
    if (type.isArray()) {
      return isPermanent(type.getComponentType());
    }
    InstanceClass mirrored = MirrorLoader.guestClassOf(type);
    return mirrored == null || (mirrored.loader().isBuiltIn() && !mirrored.isHidden());
  }
}
