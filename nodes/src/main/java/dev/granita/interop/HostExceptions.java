package dev.granita.interop;

import com.oracle.truffle.api.TruffleLanguage.Env;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import dev.granita.model.GuestException;
import dev.granita.model.GuestMethod;
import dev.granita.model.Throw;
import java.lang.classfile.Attributes;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives a host exception its class in the guest, so that the handlers written for it catch it. */
final class HostExceptions {
  private HostExceptions() {}

  /**
   * A guest exception of the nearest class that both sides have, which leaves the guest as the
   * original. Null if there is none but {@code RuntimeException}, or the guest cannot expect it.
   *
   * @param called the interface's method that the host implements, if it is one that threw
   */
  static @Nullable GuestException twinOf(
      Border border, AbstractTruffleException exception, @Nullable GuestMethod called) {
    Env env = border.jvm.env();
    if (!env.isHostException(exception)
        || !(env.asHostException(exception) instanceof Exception original)) {
      return null;
    }
    Class<?> type = original.getClass();
    String message = original.getMessage();
    List<Class<?>> parameters = message == null ? List.of() : List.of(String.class);
    while (!isShared(type, parameters)) {
      type = type.getSuperclass();
    }
    boolean isExpected =
        original instanceof RuntimeException
            ? type != RuntimeException.class
            : called != null && declares(called, type);
    if (!isExpected) {
      return null;
    }
    GuestException twin = Throw.of(internalName(type), message);
    border.originals.put(twin.throwable(), exception);
    return twin;
  }

  /** Whether the guest has the class, and a constructor with the given parameters. */
  private static boolean isShared(Class<?> type, List<Class<?>> parameters) {
    return type.getModule() == Object.class.getModule()
        && type.getModule().isExported(type.getPackageName())
        && Modifier.isPublic(type.getModifiers())
        && !Modifier.isAbstract(type.getModifiers())
        && Arrays.stream(type.getConstructors())
            .anyMatch(each -> List.of(each.getParameterTypes()).equals(parameters));
  }

  private static boolean declares(GuestMethod method, @Nullable Class<?> type) {
    return type != null
        && (method.model().findAttribute(Attributes.exceptions()).stream()
                .flatMap(clause -> clause.exceptions().stream())
                .anyMatch(declared -> declared.name().equalsString(internalName(type)))
            || declares(method, type.getSuperclass()));
  }

  private static String internalName(Class<?> type) {
    return type.getName().replace('.', '/');
  }
}
