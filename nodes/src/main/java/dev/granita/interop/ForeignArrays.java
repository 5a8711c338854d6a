package dev.granita.interop;

import com.oracle.truffle.api.TruffleLanguage.Env;
import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.InteropLibrary;
import dev.granita.classfile.Kind;
import dev.granita.model.Allocation;
import dev.granita.model.ArrayClass;
import dev.granita.vm.Jvm;

/** Copies foreign arrays and buffers. The guest never gets an array that the host can see. */
final class ForeignArrays {
  private static final InteropLibrary INTEROP = InteropLibrary.getUncached();

  private ForeignArrays() {}

  static Fit fit(Border border, ArrayClass type, Object value) throws InteropException {
    if (!INTEROP.hasArrayElements(value)) {
      return isBytes(type, value) ? Fit.COPIED : Fit.NONE;
    }
    Env env = border.jvm.env();
    Object host = env.isHostObject(value) ? env.asHostObject(value) : null;
    ExpectedType element = border.typeOf(type.component()).expected();
    if (element.kind != Kind.REFERENCE && type.isInstance(host)) {
      return Fit.STRICT;
    }
    long length = INTEROP.getArraySize(value);
    if (length > Integer.MAX_VALUE) {
      return Fit.NONE;
    }
    // To javac, the host's array is an array, and its list is not.
    Fit worst = host == null ? Fit.COPIED : Fit.LOSSLESS;
    if (host instanceof Object[] && element.kind == Kind.REFERENCE) {
      worst = Fit.STRICT;
    }
    for (int i = 0; i < length && worst != Fit.NONE; i++) {
      worst = worst.worse(element.fit(INTEROP.readArrayElement(value, i)));
    }
    return worst;
  }

  private static boolean isBytes(ArrayClass type, Object value) {
    return type.component().kind() == Kind.BYTE && INTEROP.hasBufferElements(value);
  }

  static Object copy(Border border, ArrayClass type, Object value) throws InteropException {
    if (!INTEROP.hasArrayElements(value)) {
      return bytesOf(border.jvm, value);
    }
    int length = (int) INTEROP.getArraySize(value);
    Object array = Allocation.newArrays(type, new int[] {length});
    ExpectedType element = border.typeOf(type.component()).expected();
    Env env = border.jvm.env();
    if (element.kind != Kind.REFERENCE
        && env.isHostObject(value)
        && type.hostClass().isInstance(env.asHostObject(value))) {
      System.arraycopy(env.asHostObject(value), 0, array, 0, length);
      return array;
    }
    for (int i = 0; i < length; i++) {
      ArrayValue.store(array, i, element, element.cast(INTEROP.readArrayElement(value, i)));
    }
    return array;
  }

  static byte[] bytesOf(Jvm jvm, Object buffer) throws InteropException {
    int[] length = {(int) Math.min(INTEROP.getBufferSize(buffer), Integer.MAX_VALUE)};
    byte[] bytes =
        (byte[]) Allocation.newArrays(jvm.classes().primitive(Kind.BYTE).arrayClass(), length);
    INTEROP.readBuffer(buffer, 0, bytes, 0, bytes.length);
    return bytes;
  }
}
