package dev.granita.natives.reflect;

import dev.granita.model.GuestClass;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;

@Natives("jdk/internal/reflect/Reflection")
final class ReflectionNatives {
  private ReflectionNatives() {}

  @Native
  static int getClassAccessFlags(GuestClass type) {
    return ClassNatives.getClassAccessFlagsRaw0(type);
  }

  @Native
  static boolean areNestMates(GuestClass first, GuestClass second) {
    return ClassNestingNatives.getNestHost0(first) == ClassNestingNatives.getNestHost0(second);
  }
}
