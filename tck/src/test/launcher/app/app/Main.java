package app;

import java.util.List;

/** Prints what the launcher's options did. It uses a preview feature, and has an instance main. */
public class Main {
  void main(String[] arguments) throws ReflectiveOperationException {
    Module self = Main.class.getModule();
    Module base = Object.class.getModule();
    System.out.println(self + " " + List.of(arguments));
    System.out.println(StableValue.of("preview").orElseThrow());
    System.out.println(base.isOpen("java.lang", self) + " " + base.isOpen("java.util", self));
    System.out.println(self.canRead(ModuleLayer.boot().findModule("java.sql").orElseThrow()));
    System.out.println(self.isNativeAccessEnabled());
    System.out.println(
        Class.forName("jdk.internal.misc.PreviewFeatures").getMethod("isEnabled").invoke(null));
    System.out.println(Class.forName("java.util.Patched").getModule());
    Class<?> appended = Class.forName("extra.Appended");
    System.out.println(
        appended.getClassLoader() + " " + appended.getPackage().getImplementationTitle());
    System.out.println(Runtime.getRuntime().maxMemory() <= 200 << 20);
    System.out.println(System.getenv("JDK_JAVA_OPTIONS"));
    for (String key : List.of("greeting", "java.class.path", "jdk.module.main.class")) {
      System.out.println(System.getProperty(key));
    }
  }
}
