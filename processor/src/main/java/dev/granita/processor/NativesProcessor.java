package dev.granita.processor;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/**
 * Generates one table for each {@code @Natives} class, and the index over all tables.
 *
 * <p>It asks for every annotation because the index is needed even where no natives class is among
 * the sources being compiled.
 */
@SupportedAnnotationTypes("*")
public final class NativesProcessor extends AbstractProcessor {
  private boolean isDone;

  /** Called by the compiler, which finds this class as a service. */
  public NativesProcessor() {}

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    List<TypeElement> types = List.copyOf(ElementFilter.typesIn(round.getRootElements()));
    Set<String> compiled =
        types.stream().map(type -> type.getQualifiedName().toString()).collect(Collectors.toSet());
    for (TypeElement annotation : annotations) {
      if (annotation.getQualifiedName().contentEquals(NativesClass.NATIVE)) {
        round.getElementsAnnotatedWith(annotation).forEach(this::checkPlacement);
      }
    }
    if (!isDone && compiled.stream().anyMatch(name -> name.startsWith(NativesClass.PACKAGE))) {
      isDone = true;
      try {
        generate(types, compiled);
      } catch (IOException e) {
        processingEnv.getMessager().printError("Cannot write the tables of natives: " + e);
      }
    }
    return false;
  }

  private void checkPlacement(Element method) {
    Element type = method.getEnclosingElement();
    if (type == null
        || !isNativesClass(type)
        || type.getEnclosingElement() instanceof TypeElement) {
      processingEnv.getMessager().printError("@Native needs a top-level @Natives class", method);
    }
  }

  private void generate(List<TypeElement> types, Set<String> compiled) throws IOException {
    var bindings = new BindingList();
    bindings.restore(
        processingEnv.getFiler(), name -> !compiled.contains(name) && wasCompiledBefore(name));
    for (TypeElement type : types) {
      var annotation = AnnotationValues.on(type, NativesClass.NATIVES);
      if (annotation.isPresent()) {
        try {
          NativesClass natives = NativesClass.read(type, annotation.get());
          write(NativesClass.tableOf(natives.name()), TableSource.of(natives), type);
          bindings.add(natives);
        } catch (InvalidNative e) {
          e.reportTo(processingEnv.getMessager());
        }
      }
    }
    bindings.save(processingEnv.getFiler());
    write(IndexSource.NAME, IndexSource.of(bindings.all()));
  }

  private boolean wasCompiledBefore(String name) {
    TypeElement type = processingEnv.getElementUtils().getTypeElement(name);
    return type != null && isNativesClass(type);
  }

  private static boolean isNativesClass(Element type) {
    return AnnotationValues.on(type, NativesClass.NATIVES).isPresent();
  }

  private void write(String name, String source, Element... origins) throws IOException {
    try (Writer out = processingEnv.getFiler().createSourceFile(name, origins).openWriter()) {
      out.write(source);
    }
  }
}
