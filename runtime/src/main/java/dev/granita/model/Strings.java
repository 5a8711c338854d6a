package dev.granita.model;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import java.lang.invoke.VarHandle;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Converts between guest and host strings, and interns guest ones. */
public final class Strings {
  private static final int LATIN1 = 0;
  private static final int UTF16 = 1;

  private final Mirror mirror;
  private final Slot value;
  private final Slot coder;
  private final Map<String, Interned> interned = new ConcurrentHashMap<>();
  private final ReferenceQueue<GuestObject> collected = new ReferenceQueue<>();
  private @Nullable Function<String, @Nullable GuestObject> restored;

  private static final class Interned extends WeakReference<GuestObject> {
    final String text;

    Interned(String text, GuestObject string, ReferenceQueue<GuestObject> queue) {
      super(string, queue);
      this.text = text;
    }
  }

  public Strings(InstanceClass stringClass) {
    mirror = stringClass.mirror();
    value = stringClass.slot("value");
    coder = stringClass.slot("coder");
  }

  @TruffleBoundary
  public String toHost(GuestObject string) {
    return decode((byte[]) value.getNonNull(string), coder.getInt(string));
  }

  /** False for a string whose constructor has not run: a tool or {@code Unsafe} can get at one. */
  public boolean isConstructed(GuestObject string) {
    return value.getObject(string) != null;
  }

  /** As {@link #toHost}, but slower, for a caller that has only the string. */
  public static String read(GuestObject string) {
    InstanceClass type = string.guestClass();
    return decode(
        (byte[]) type.slot("value").getNonNull(string), type.slot("coder").getInt(string));
  }

  // No charset will do for UTF-16: a decoder replaces the lone surrogates that a string may have.
  private static String decode(byte[] bytes, int coder) {
    return coder == LATIN1
        ? new String(bytes, StandardCharsets.ISO_8859_1)
        : ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder()).asCharBuffer().toString();
  }

  @TruffleBoundary
  public GuestObject toGuest(String text) {
    GuestObject string = Allocation.newInstance(mirror);
    if (isLatin1(text)) {
      value.setObject(
          string, Allocation.adopt(mirror.meter(), text.getBytes(StandardCharsets.ISO_8859_1)));
    } else {
      ByteBuffer bytes = ByteBuffer.allocate(2 * text.length()).order(ByteOrder.nativeOrder());
      bytes.asCharBuffer().put(text);
      value.setObject(string, Allocation.adopt(mirror.meter(), bytes.array()));
      coder.setInt(string, UTF16);
    }
    VarHandle.storeStoreFence();
    return string;
  }

  private static boolean isLatin1(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) > 0xff) {
        return false;
      }
    }
    return true;
  }

  /** The one guest string that literals with this text refer to. */
  @TruffleBoundary
  public GuestObject intern(String text) {
    Interned entry = interned.get(text);
    GuestObject known = entry == null ? null : entry.get();
    return known != null ? known : add(text, toGuest(text));
  }

  /** What {@code String.intern} gives. */
  @TruffleBoundary
  public GuestObject intern(GuestObject string) {
    return add(toHost(string), string);
  }

  private synchronized GuestObject add(String text, GuestObject string) {
    while (collected.poll() instanceof Interned dead) {
      interned.remove(dead.text, dead);
    }
    Interned entry = interned.get(text);
    GuestObject known = entry == null ? null : entry.get();
    if (known != null) {
      return known;
    }
    GuestObject earlier = restored == null ? null : restored.apply(text);
    GuestObject winner = earlier != null ? earlier : string;
    interned.put(text, new Interned(text, winner, collected));
    return winner;
  }

  /** Adds the interned strings of a snapshot, before any other is interned. */
  public void restoreFrom(Function<String, @Nullable GuestObject> snapshot) {
    restored = snapshot;
  }

  /** The interned strings, by their texts. */
  public Map<String, GuestObject> allInterned() {
    Map<String, GuestObject> all = new TreeMap<>();
    for (Interned entry : interned.values()) {
      GuestObject string = entry.get();
      if (string != null) {
        all.put(entry.text, string);
      }
    }
    return all;
  }
}
