package dev.granita.natives.embedded;

import com.oracle.truffle.api.interop.InteropLibrary;
import dev.granita.interop.ForeignPeer;
import dev.granita.model.GuestObject;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import org.jspecify.annotations.Nullable;

/** Each native sends interop messages, so the host's {@code HostAccess} decides what works. */
@Natives("dev/granita/embedded/Foreign")
final class ForeignNatives {
  private ForeignNatives() {}

  @Native
  static int size(GuestObject self) {
    return ForeignPeer.of(self)
        .send((interop, list) -> (int) Math.min(interop.getArraySize(list), Integer.MAX_VALUE));
  }

  @Native
  static @Nullable Object element(GuestObject self, int index) {
    ForeignPeer peer = ForeignPeer.of(self);
    return peer.toGuest(0, peer.send((interop, list) -> interop.readArrayElement(list, index)));
  }

  @Native
  static void setElement(GuestObject self, int index, @Nullable Object element) {
    ForeignPeer peer = ForeignPeer.of(self);
    peer.tell((interop, list) -> interop.writeArrayElement(list, index, peer.toInterop(element)));
  }

  @Native
  static void removeElement(GuestObject self, int index) {
    ForeignPeer.of(self).tell((interop, list) -> interop.removeArrayElement(list, index));
  }

  @Native
  static boolean hasKey(GuestObject self, @Nullable Object key) {
    ForeignPeer peer = ForeignPeer.of(self);
    return peer.sendToHash((interop, map) -> interop.isHashEntryReadable(map, peer.toInterop(key)));
  }

  @Native
  static @Nullable Object valueOf(GuestObject self, @Nullable Object key) {
    ForeignPeer peer = ForeignPeer.of(self);
    return peer.toGuest(
        1, peer.sendToHash((interop, map) -> interop.readHashValue(map, peer.toInterop(key))));
  }

  @Native
  static void putEntry(GuestObject self, @Nullable Object key, @Nullable Object value) {
    ForeignPeer peer = ForeignPeer.of(self);
    peer.tellHash(
        (interop, map) -> interop.writeHashEntry(map, peer.toInterop(key), peer.toInterop(value)));
  }

  @Native
  static void removeEntry(GuestObject self, @Nullable Object key) {
    ForeignPeer peer = ForeignPeer.of(self);
    peer.tellHash((interop, map) -> interop.removeHashEntry(map, peer.toInterop(key)));
  }

  @Native
  static int entryCount(GuestObject self) {
    return (int)
        Math.min(ForeignPeer.of(self).sendToHash(InteropLibrary::getHashSize), Integer.MAX_VALUE);
  }

  @Native
  static GuestObject keys(GuestObject self) {
    ForeignPeer peer = ForeignPeer.of(self);
    return peer.derive(peer.sendToHash(InteropLibrary::getHashKeysIterator));
  }

  @Native
  static GuestObject iterator(GuestObject self) {
    ForeignPeer peer = ForeignPeer.of(self);
    return peer.derive(peer.send(InteropLibrary::getIterator));
  }

  @Native
  static boolean hasNext(GuestObject self) {
    return ForeignPeer.of(self).send(InteropLibrary::hasIteratorNextElement);
  }

  @Native
  static @Nullable Object next(GuestObject self) {
    ForeignPeer peer = ForeignPeer.of(self);
    return peer.toGuest(0, peer.send(InteropLibrary::getIteratorNextElement));
  }

  @Native
  static @Nullable String message(GuestObject self) {
    return ForeignPeer.of(self).message();
  }

  @Native
  static String toString(GuestObject self) {
    return ForeignPeer.of(self).display();
  }

  @Native
  static boolean equals(GuestObject self, @Nullable Object other) {
    return ForeignPeer.of(self).isSameAs(other);
  }

  @Native
  static int hashCode(GuestObject self) {
    return ForeignPeer.of(self).identityHash();
  }
}
