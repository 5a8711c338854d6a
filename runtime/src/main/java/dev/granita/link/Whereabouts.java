package dev.granita.link;

import dev.granita.model.GuestClass;
import dev.granita.model.GuestLoader;
import dev.granita.model.GuestModule;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.Linker;
import dev.granita.model.Strings;
import org.jspecify.annotations.Nullable;

/** Says which module and loader a class is in, as HotSpot's error messages do. */
public final class Whereabouts {
  private Whereabouts() {}

  /** {@code a.B is in unnamed module of loader 'app'}. */
  public static String of(GuestClass type) {
    return type + " is in " + place(type);
  }

  /** Where two classes are, in one clause if that is the same place. */
  public static String of(GuestClass first, GuestClass second) {
    return first.module() == second.module()
        ? first + " and " + second + " are in " + place(first)
        : of(first) + "; " + of(second);
  }

  static String kindOf(InstanceClass type) {
    return type.isInterface() ? "interface" : type.isAbstract() ? "abstract class" : "class";
  }

  static String withParentLoader(GuestClass type) {
    GuestLoader loader = type.loader();
    if (loader.isBuiltIn()) {
      return of(type);
    }
    Object parent =
        loader
            .linker()
            .bootClass("java/lang/ClassLoader")
            .slot("parent")
            .getObject(loader.object());
    return of(type) + ", parent loader " + nameOf(loader.linker(), parent);
  }

  private static String place(GuestClass type) {
    GuestModule module = type.module();
    String name = module.name();
    String loader = " of loader " + nameOf(type.loader());
    if (name == null) {
      return "unnamed module" + loader;
    }
    boolean showsVersion =
        module.version() != null && !name.startsWith("java.") && !name.startsWith("jdk.");
    return "module " + name + (showsVersion ? "@" + module.version() : "") + loader;
  }

  static String nameOf(GuestLoader loader) {
    return nameOf(loader.linker(), loader.object());
  }

  private static String nameOf(Linker linker, @Nullable Object loader) {
    return loader == null
        ? "'bootstrap'"
        : Strings.read(
            (GuestObject)
                linker.bootClass("java/lang/ClassLoader").slot("nameAndId").getNonNull(loader));
  }
}
