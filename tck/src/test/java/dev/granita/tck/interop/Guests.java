package dev.granita.tck.interop;

import static org.junit.jupiter.api.Assertions.assertThrows;

import java.net.URISyntaxException;
import java.nio.file.Path;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.HostAccess;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.function.Executable;

/** Contexts that have this module's classes on their class path, and no permissions. */
final class Guests {
  /** The tests share this one, since a boot takes longer than all their calls. */
  static final Context SHARED = builder().allowHostAccess(HostAccess.ALL).build();

  private Guests() {}

  static Context.Builder builder(String... languages) {
    try {
      Path classes =
          Path.of(Guests.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      return Context.newBuilder(languages).option("granita.Classpath", classes.toString());
    } catch (URISyntaxException e) {
      throw new AssertionError(e);
    }
  }

  static Value type(Context context, Class<?> type) {
    return context.getBindings("granita").getMember(type.getName());
  }

  static Value type(Class<?> type) {
    return type(SHARED, type);
  }

  static Value java(String source) {
    return SHARED.eval("granita", source);
  }

  static Value js(String source) {
    return SHARED.eval("js", source);
  }

  /** The name of the class of the guest exception that an action throws. */
  static String thrownBy(Executable action) {
    Value thrown = assertThrows(PolyglotException.class, action).getGuestObject();
    return thrown.getMetaObject().getMetaSimpleName();
  }
}
