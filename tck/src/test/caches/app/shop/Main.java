package shop;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Date;

/** Shows when its classes are loaded and initialized, and what their loader has made for them. */
public class Main {
  static class Till {
    static {
      System.out.println("Till is initialized");
    }

    static String total() {
      return "total 1";
    }
  }

  public static void main(String[] arguments) throws Exception {
    System.out.println("main starts");
    ClassLoader loader = Main.class.getClassLoader();
    Class<?> till = Class.forName("shop.Main$Till", false, loader);
    System.out.println("Till is loaded");
    System.out.println(Till.total());
    Package shop = till.getPackage();
    System.out.println(shop.getImplementationVersion() + " " + shop.isSealed());
    System.out.println(till.getProtectionDomain() == Main.class.getProtectionDomain());
    System.out.println(till.getProtectionDomain().getCodeSource().getLocation());
    System.out.println(Date.class.getProtectionDomain().getCodeSource().getLocation());

    // A cache that held these would make the next run define them twice.
    Proxy.newProxyInstance(loader, new Class<?>[] {Runnable.class}, (_, _, _) -> null);
    Path made = Path.of(System.getProperty("made"));
    System.out.println(MethodHandles.lookup().defineClass(Files.readAllBytes(made)));
    if (arguments.length > 0) {
      System.exit(arguments.length);
    }
  }
}
