package dev.granita.interop;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnknownKeyException;
import com.oracle.truffle.api.interop.UnsupportedTypeException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import dev.granita.model.GuestException;
import dev.granita.model.GuestMethod;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A guest {@code Map}, as a hash. */
@ExportLibrary(InteropLibrary.class)
final class MapValue extends GuestValue {
  private static final JdkMethod SIZE = JdkMethod.of("java/util/Map.size()I");
  private static final JdkMethod CONTAINS =
      JdkMethod.of("java/util/Map.containsKey(Ljava/lang/Object;)Z");
  private static final JdkMethod GET =
      JdkMethod.of("java/util/Map.get(Ljava/lang/Object;)Ljava/lang/Object;");
  private static final JdkMethod PUT =
      JdkMethod.of("java/util/Map.put(Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;");
  private static final JdkMethod REMOVE =
      JdkMethod.of("java/util/Map.remove(Ljava/lang/Object;)Ljava/lang/Object;");
  private static final JdkMethod ENTRIES = JdkMethod.of("java/util/Map.entrySet()Ljava/util/Set;");

  MapValue(ValueType type, Object map) {
    super(type, map);
  }

  @ExportMessage
  boolean hasHashEntries() {
    return true;
  }

  @ExportMessage
  long getHashSize() {
    return border.callInt(SIZE, object());
  }

  /** The guest's key if the map has it, and otherwise {@link ExpectedType#MISFIT}. */
  @TruffleBoundary
  private @Nullable Object presentKey(Object key) {
    GuestMethod contains = CONTAINS.in(border.jvm.classes());
    return border.enter(
        () -> {
          Object converted = border.anyObject().convert(key);
          try {
            return converted != ExpectedType.MISFIT
                    && Objects.equals(contains.invokeVirtual(object(), converted), 1)
                ? converted
                : ExpectedType.MISFIT;
          } catch (GuestException e) {
            // This is how a map may say that it holds no key of that sort.
            if (e.is("java/lang/ClassCastException") || e.is("java/lang/NullPointerException")) {
              return ExpectedType.MISFIT;
            }
            throw e;
          }
        });
  }

  private @Nullable Object knownKey(Object key) throws UnknownKeyException {
    Object present = presentKey(key);
    if (present == ExpectedType.MISFIT) {
      throw UnknownKeyException.create(key);
    }
    return present;
  }

  @ExportMessage(name = "isHashEntryReadable")
  @ExportMessage(name = "isHashEntryModifiable")
  @ExportMessage(name = "isHashEntryRemovable")
  boolean hasEntry(Object key) {
    return presentKey(key) != ExpectedType.MISFIT;
  }

  @ExportMessage
  boolean isHashEntryInsertable(Object key) {
    return !hasEntry(key);
  }

  @ExportMessage
  Object readHashValue(Object key) throws UnknownKeyException {
    return border.toInterop(border.call(GET, object(), knownKey(key)));
  }

  @ExportMessage
  @TruffleBoundary
  void writeHashEntry(Object key, Object value) throws UnsupportedTypeException {
    border.call(PUT, object(), border.anyObject().toGuest(key), border.anyObject().toGuest(value));
  }

  @ExportMessage
  void removeHashEntry(Object key) throws UnknownKeyException {
    border.call(REMOVE, object(), knownKey(key));
  }

  @ExportMessage
  Object getHashEntriesIterator() {
    return iteratorOf(border.call(ENTRIES, object()));
  }
}
