package dev.granita.natives.ref;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.model.PeeredObject;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import java.lang.ref.Reference;
import org.jspecify.annotations.Nullable;

/** Testing and clearing a referent. A reference that was made with a null referent has no peer. */
@Natives({"java/lang/ref/Reference", "java/lang/ref/PhantomReference"})
final class ReferentNatives {
  private ReferentNatives() {}

  /** {@code ThreadLocal} asks this of a weak reference at every access. */
  @Native(leaf = true)
  static boolean refersTo0(Object reference, @Nullable Object object) {
    Object peer = PeeredObject.peerOf(reference);
    return peer instanceof Referent.Weak weak ? weak.get() == object : peerRefersTo(peer, object);
  }

  @TruffleBoundary
  @SuppressWarnings("unchecked")
  private static boolean peerRefersTo(@Nullable Object peer, @Nullable Object object) {
    return peer == null ? object == null : ((Reference<Object>) peer).refersTo(object);
  }

  @Native(leaf = true)
  @TruffleBoundary
  static void clear0(Object reference) {
    if (PeeredObject.peerOf(reference) instanceof Reference<?> peer) {
      peer.clear();
    }
  }
}
