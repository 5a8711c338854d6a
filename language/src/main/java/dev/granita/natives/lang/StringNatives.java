package dev.granita.natives.lang;

import dev.granita.model.GuestObject;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;

/** The table of interned strings. */
@Natives("java/lang/String")
final class StringNatives {
  private final Jvm jvm;

  StringNatives(Jvm jvm) {
    this.jvm = jvm;
  }

  @Native
  GuestObject intern(GuestObject string) {
    return jvm.strings().intern(string);
  }
}
