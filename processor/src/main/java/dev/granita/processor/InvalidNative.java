package dev.granita.processor;

import javax.annotation.processing.Messager;
import javax.lang.model.element.Element;

/** A declaration that breaks the rules for natives. It becomes a compile error. */
final class InvalidNative extends Exception {
  private static final long serialVersionUID = 1L;

  private final transient Element element;

  InvalidNative(Element element, String message) {
    super(message);
    this.element = element;
  }

  void reportTo(Messager messager) {
    messager.printError(getMessage(), element);
  }
}
