package guest.support;

import java.lang.invoke.CallSite;
import java.lang.invoke.ConstantCallSite;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.invoke.MutableCallSite;
import java.util.Map;

/** The bootstrap methods of assembled programs. Each prints, which shows how often it ran. */
public final class Bootstraps {
  private static final Map<String, Object> PRIMITIVES =
      Map.of(
          "boolean", true, "char", '\uffff', "int", -5, "long", 1L << 60, "float", 1e9f, "double",
          -1e15);

  private Bootstraps() {}

  public static Object constant(Lookup lookup, String name, Class<?> type, Object... arguments) {
    String text = lookup.lookupClass().getName() + " " + name + " " + type + Cases.show(arguments);
    System.out.println("resolving " + text);
    return switch (name) {
      case "primitive" -> PRIMITIVES.get(type.getName());
      case "null" -> null;
      case "exception" -> throw new IllegalStateException();
      case "error" -> throw new LinkageError();
      default -> text;
    };
  }

  public static CallSite site(Lookup lookup, String name, MethodType type, MethodHandle target) {
    System.out.println("linking " + lookup.lookupClass().getName() + " " + name + type);
    return switch (name) {
      case "mutable" -> new MutableCallSite(target);
      case "null" -> null;
      case "exception" -> throw new IllegalStateException();
      case "mistyped" -> new ConstantCallSite(MethodHandles.identity(long.class));
      default -> new ConstantCallSite(target);
    };
  }

  public static long hashOfText(Object value) {
    return String.valueOf(value).hashCode();
  }
}
