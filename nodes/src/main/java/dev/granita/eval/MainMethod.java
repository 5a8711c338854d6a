package dev.granita.eval;

import dev.granita.link.Classes;
import dev.granita.model.Allocation;
import dev.granita.model.GuestMethod;
import dev.granita.model.InstanceClass;
import java.util.ArrayList;
import java.util.List;

/** Runs the {@code main} that a class declares, if it is one that {@code java} would launch. */
final class MainMethod {
  private MainMethod() {}

  /** Returns whether there was one. */
  static boolean runIfPresent(Classes classes, InstanceClass type) {
    for (String descriptor : List.of("([Ljava/lang/String;)V", "()V")) {
      GuestMethod main = type.members().method("main", descriptor);
      if (main == null || main.isPrivate() || !(main.isStatic() || isInstantiable(type))) {
        continue;
      }
      List<Object> arguments = new ArrayList<>();
      if (!main.isStatic()) {
        arguments.add(Allocation.construct(type, "()V"));
      }
      if (main.signature().parameterCount() > 0) {
        arguments.add(Allocation.newArray(classes.bootClass("java/lang/String"), 0));
      }
      main.invoke(arguments.toArray());
      return true;
    }
    return false;
  }

  private static boolean isInstantiable(InstanceClass type) {
    return !type.isAbstract() && type.members().method("<init>", "()V") != null;
  }
}
