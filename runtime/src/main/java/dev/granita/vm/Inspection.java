package dev.granita.vm;

import com.oracle.truffle.api.interop.ArityException;
import com.oracle.truffle.api.interop.UnknownIdentifierException;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.interop.UnsupportedTypeException;
import dev.granita.classfile.Kind;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import org.jspecify.annotations.Nullable;

/** Guest values as profilers and debuggers see them: with all their fields, private or not. */
public interface Inspection {
  /** The interop value for a guest value of the given kind, boxed as in a call. */
  Object show(Kind kind, @Nullable Object value);

  /** The same for an object whose constructor has yet to run. */
  Object showNew(Object object);

  /** The interop exception for a throwable. */
  Throwable showThrown(GuestObject throwable);

  /** A guest value of a type that the given class names, boxed as in a call. */
  @Nullable Object toGuest(InstanceClass user, String descriptor, Object value)
      throws UnsupportedTypeException;

  /** Calls a public method of a value that was shown. */
  Object invoke(Object receiver, String name, Object[] arguments)
      throws UnsupportedMessageException,
          ArityException,
          UnknownIdentifierException,
          UnsupportedTypeException;
}
