package dev.granita.processor;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.NoSuchFileException;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import javax.annotation.processing.Filer;
import javax.tools.StandardLocation;

/**
 * Every binding of the module. It is kept beside the class files, so that a compilation of only
 * some sources still writes the whole index, and so that a test can hold it against the JDK.
 */
final class BindingList {
  private static final String RESOURCE = "META-INF/granita-natives.tsv";

  private final Map<String, Binding> byKey = new TreeMap<>();

  /** Takes over the last compilation's bindings, for the classes that {@code isKept} accepts. */
  void restore(Filer filer, Predicate<String> isKept) throws IOException {
    CharSequence text;
    try {
      text = filer.getResource(StandardLocation.CLASS_OUTPUT, "", RESOURCE).getCharContent(false);
    } catch (NoSuchFileException | FileNotFoundException firstCompilation) {
      return;
    }
    text.toString()
        .lines()
        .map(Binding::parse)
        .filter(binding -> isKept.test(binding.nativesClass()))
        .forEach(binding -> byKey.put(binding.key(), binding));
  }

  void add(NativesClass natives) throws InvalidNative {
    for (NativeDeclaration method : natives.methods()) {
      for (String owner : natives.owners()) {
        for (String name : method.names()) {
          var binding =
              new Binding(natives.name(), owner, name, method.signature(), method.descriptor());
          Binding rival = byKey.putIfAbsent(binding.key(), binding);
          if (rival != null) {
            throw new InvalidNative(
                method.element(), binding.key() + " is already bound in " + rival.nativesClass());
          }
        }
      }
    }
  }

  Collection<Binding> all() {
    return byKey.values();
  }

  void save(Filer filer) throws IOException {
    try (Writer out =
        filer.createResource(StandardLocation.CLASS_OUTPUT, "", RESOURCE).openWriter()) {
      for (Binding binding : all()) {
        out.write(binding.line() + "\n");
      }
    }
  }
}
