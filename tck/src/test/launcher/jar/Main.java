/** Prints what its manifest did. {@code Edition} is in a multi-release jar on its Class-Path. */
public class Main {
  public static void main(String[] arguments) {
    Module self = Main.class.getModule();
    Module base = Object.class.getModule();
    System.out.println(Edition.name());
    System.out.println(base.isOpen("java.lang", self) + " " + base.isOpen("java.util", self));
    System.out.println(base.isExported("jdk.internal.misc", self));
    System.out.println(self.isNativeAccessEnabled());
  }
}
