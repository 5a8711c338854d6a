package guest.support;

import guest.invoke.VarHandleSites;
import java.lang.invoke.MethodHandles;

/** Has the JDK report each site that it links and each lambda form that it makes. */
public final class TracedLinkage {
  private TracedLinkage() {}

  public static void main(String[] args) throws ReflectiveOperationException {
    System.setProperty("java.lang.invoke.MethodHandle.TRACE_METHOD_LINKAGE", "true");
    System.setProperty("java.lang.invoke.MethodHandle.TRACE_RESOLVE", "true");
    VarHandleSites.main(args);
    System.out.println("=== adapted");
    MethodHandles.insertCoordinates(MethodHandles.arrayElementVarHandle(int[].class), 1, 0)
        .get(new int[1]);
  }
}
