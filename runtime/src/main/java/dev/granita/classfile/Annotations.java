package dev.granita.classfile;

import java.lang.classfile.Annotation;
import java.lang.classfile.AttributedElement;
import java.lang.classfile.Attributes;

/** The annotations that speak to the VM. */
public final class Annotations {
  private Annotations() {}

  public static boolean has(AttributedElement element, String descriptor) {
    var attribute = element.findAttribute(Attributes.runtimeVisibleAnnotations());
    if (attribute.isPresent()) {
      for (Annotation annotation : attribute.get().annotations()) {
        if (annotation.className().equalsString(descriptor)) {
          return true;
        }
      }
    }
    return false;
  }
}
