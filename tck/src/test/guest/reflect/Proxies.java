package guest.reflect;

import static guest.support.Cases.all;
import static guest.support.Cases.attempt;
import static guest.support.Cases.once;
import static guest.support.Cases.repeat;

import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.concurrent.TimeoutException;

/** Dynamic proxies: boxing, default methods and undeclared exceptions. */
public class Proxies {
  public interface Service {
    long add(int left, double right);

    void fail(Exception failure) throws IOException;

    default String greet(String name) {
      return "hello " + name + add(1, 2);
    }
  }

  interface PackagePrivate {
    char letter();
  }

  static Object answer(Object proxy, Method method, Object[] arguments) throws Throwable {
    return switch (method.getName()) {
      case "add" -> (Integer) arguments[0] + ((Double) arguments[1]).longValue();
      case "fail" -> throw (Exception) arguments[0];
      case "greet" -> InvocationHandler.invokeDefault(proxy, method, arguments);
      case "toString" -> method.toString();
      case "letter" -> "no char";
      default -> null;
    };
  }

  static Object proxyOf(Class<?>... interfaces) {
    return Proxy.newProxyInstance(Proxies.class.getClassLoader(), interfaces, Proxies::answer);
  }

  public static void main(String[] args) {
    Service service = (Service) proxyOf(Service.class, Runnable.class);
    repeat("call", () -> service.add(2, 3.5));
    once("default", () -> service.greet("you"));
    once("of Object", service::toString);
    once("null for a primitive", service::hashCode);
    attempt("second interface", ((Runnable) service)::run);
    attempt("declared", () -> service.fail(new IOException("declared")));
    attempt("undeclared", () -> service.fail(new TimeoutException("undeclared")));
    once(
        "class",
        () ->
            all(
                Proxy.isProxyClass(service.getClass()),
                service.getClass().getInterfaces(),
                service.getClass().getModule().isNamed(),
                service.getClass() == proxyOf(Service.class, Runnable.class).getClass()));
    PackagePrivate local = (PackagePrivate) proxyOf(PackagePrivate.class);
    once("package-private", () -> local.getClass().getPackageName());
    once("wrong result", local::letter);
    once("of a class", () -> proxyOf(String.class));
    once(
        "in the boot loader",
        () ->
            Proxy.newProxyInstance(null, new Class<?>[] {Runnable.class}, Proxies::answer)
                .toString());
  }
}
