package dev.granita.interop;

import dev.granita.link.Classes;
import dev.granita.model.GuestMethod;

/** Names a method of the boot loader that a trait calls. */
record JdkMethod(String owner, String name, String descriptor) {
  /** Takes a method such as {@code java/util/List.size()I}. */
  static JdkMethod of(String text) {
    int dot = text.indexOf('.');
    int open = text.indexOf('(');
    return new JdkMethod(
        text.substring(0, dot), text.substring(dot + 1, open), text.substring(open));
  }

  GuestMethod in(Classes classes) {
    return classes.bootClass(owner).method(name, descriptor);
  }
}
