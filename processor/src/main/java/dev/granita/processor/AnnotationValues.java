package dev.granita.processor;

import java.util.List;
import java.util.Optional;
import javax.lang.model.AnnotatedConstruct;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.TypeElement;

/** The values of an annotation whose class is not on the processor's own path. */
record AnnotationValues(AnnotationMirror mirror) {
  static Optional<AnnotationValues> on(AnnotatedConstruct annotated, String annotation) {
    for (AnnotationMirror mirror : annotated.getAnnotationMirrors()) {
      TypeElement type = (TypeElement) mirror.getAnnotationType().asElement();
      if (type.getQualifiedName().contentEquals(annotation)) {
        return Optional.of(new AnnotationValues(mirror));
      }
    }
    return Optional.empty();
  }

  /** The written value as text: one item for each element of an array, none for a default. */
  List<String> get(String name) {
    for (var entry : mirror.getElementValues().entrySet()) {
      if (entry.getKey().getSimpleName().contentEquals(name)) {
        Object value = entry.getValue().getValue();
        return value instanceof List<?> items
            ? items.stream().map(item -> ((AnnotationValue) item).getValue().toString()).toList()
            : List.of(value.toString());
      }
    }
    return List.of();
  }
}
