package guest.support;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.Field;
import sun.misc.Unsafe;

/** Reaches the JDK's private members, with no flag on the command line. */
public final class Trusted {
  private Trusted() {}

  @SuppressWarnings("removal")
  public static MethodHandles.Lookup lookup() throws ReflectiveOperationException {
    Field instance = Unsafe.class.getDeclaredField("theUnsafe");
    instance.setAccessible(true);
    Unsafe unsafe = (Unsafe) instance.get(null);
    Field lookup = MethodHandles.lookup().getClass().getDeclaredField("IMPL_LOOKUP");
    return (MethodHandles.Lookup)
        unsafe.getObject(unsafe.staticFieldBase(lookup), unsafe.staticFieldOffset(lookup));
  }
}
