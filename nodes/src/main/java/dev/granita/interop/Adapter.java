package dev.granita.interop;

import com.oracle.truffle.api.TruffleLanguage.Env;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.TruffleObject;
import dev.granita.model.ArrayClass;
import java.nio.ByteBuffer;

/** Presents a foreign value to the guest: as an array, in a {@link Form}, or behind a proxy. */
final class Adapter {
  private static final InteropLibrary INTEROP = InteropLibrary.getUncached();

  private Adapter() {}

  static Fit fit(ExpectedType expected, Object value) {
    if (expected.type instanceof ArrayClass array) {
      return new ForeignPeer(value, expected, null)
          .send((_, elements) -> ForeignArrays.fit(expected.border, array, elements));
    }
    Form form = Form.of(expected, value);
    if (form != null) {
      if (!(value instanceof TruffleObject)) {
        return Fit.LOSSLESS;
      }
      return form.isOwnClassOf(value) ? Fit.STRICT : Fit.ADAPTED;
    }
    ProxyClass proxy = expected.proxyClass();
    if (proxy == null) {
      return Fit.NONE;
    } else if (proxy.executes(value) || proxy.isImplementedBy(value)) {
      return Fit.ADAPTED;
    }
    return INTEROP.hasMembers(value) ? Fit.STRUCTURAL : Fit.NONE;
  }

  /** The type of a value that did not fit. The host's may have the same name as the guest's. */
  static String describeMisfit(Border border, Object value) {
    String name = Scalars.typeName(value);
    Env env = border.jvm.env();
    if (!env.isHostObject(value) || INTEROP.isNull(value)) {
      return name;
    }
    Object host = env.asHostObject(value);
    boolean isClosed =
        (host.getClass().isArray() && !INTEROP.hasArrayElements(value))
            || (host instanceof ByteBuffer && !INTEROP.hasBufferElements(value));
    return "the host's " + name + (isClosed ? " (whose elements the HostAccess hides)" : "");
  }

  /** The guest's value, or {@link ExpectedType#MISFIT}. */
  static Object adapt(ExpectedType expected, Object value) {
    if (expected.type instanceof ArrayClass array) {
      return fit(expected, value) == Fit.NONE
          ? ExpectedType.MISFIT
          : new ForeignPeer(value, expected, null)
              .send((_, elements) -> ForeignArrays.copy(expected.border, array, elements));
    }
    Form form = Form.of(expected, value);
    if (form != null) {
      return form.make(expected, value);
    }
    ProxyClass proxy = expected.proxyClass();
    return proxy != null && (INTEROP.hasMembers(value) || proxy.executes(value))
        ? proxy.newInstance(value)
        : ExpectedType.MISFIT;
  }
}
