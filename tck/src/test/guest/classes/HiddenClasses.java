package guest.classes;

import static guest.support.Cases.all;
import static guest.support.Cases.once;
import static guest.support.Cases.outcome;
import static guest.support.Cases.repeat;

import guest.support.ClassBytes;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.util.Arrays;
import java.util.concurrent.Callable;

/** Nests, hidden classes and classes defined through a lookup. */
public class HiddenClasses {
  private static int secret = 7;

  private HiddenClasses() {}

  private int privateMethod() {
    return secret++;
  }

  static class Mate {
    private static int peek() {
      return new HiddenClasses().privateMethod();
    }
  }

  public static class Template implements Callable<Object> {
    static int instances;

    static {
      System.out.println("  initializing a copy");
    }

    public Template() {
      instances++;
    }

    @Override
    public Object call() throws IllegalAccessException {
      return all(
          instances,
          Template.class == getClass(),
          new Throwable().getStackTrace()[0].getMethodName().equals("call"),
          MethodHandles.classData(MethodHandles.lookup(), "_", String.class),
          secret);
    }
  }

  static class DefinedByLookup {}

  static void describe(String label, Lookup lookup) {
    Class<?> type = lookup.lookupClass();
    once(
        label,
        () ->
            all(
                type.isHidden(),
                type.getName().replaceAll("/.*", "/"),
                type.getCanonicalName(),
                type.getNestHost() == HiddenClasses.class,
                type.getNestHost() == type,
                type.getClassLoader().getName(),
                type.arrayType().isHidden(),
                type.descriptorString().contains(".")));
    once("  call", () -> ((Callable<?>) type.getConstructor().newInstance()).call());
    once("  found by name", () -> outcome(() -> Class.forName(type.getName())).startsWith("threw"));
  }

  public static void main(String[] args) throws IllegalAccessException {
    repeat("private access in a nest", () -> Mate.peek() > 0);
    once(
        "nest",
        () ->
            all(
                Mate.class.getNestHost(),
                Mate.class.isNestmateOf(HiddenClasses.class),
                int.class.getNestHost(),
                Mate[].class.getNestHost()));
    Lookup lookup = MethodHandles.lookup();
    once(
        "define",
        () ->
            lookup.defineClass(ClassBytes.of("guest.classes.HiddenClasses$DefinedByLookup"))
                == DefinedByLookup.class);
    once(
        "members",
        () -> Arrays.stream(Mate.class.getNestMembers()).map(Class::getName).sorted().toList());
    byte[] bytes = ClassBytes.of("guest.classes.HiddenClasses$Template");
    describe("nest mate", lookup.defineHiddenClass(bytes, true, Lookup.ClassOption.NESTMATE));
    describe(
        "with data",
        lookup.defineHiddenClassWithClassData(
            bytes, "data", false, Lookup.ClassOption.NESTMATE, Lookup.ClassOption.STRONG));
    describe("outside the nest", lookup.defineHiddenClass(bytes, false));
    once("the original", () -> new Template().call());
  }
}
