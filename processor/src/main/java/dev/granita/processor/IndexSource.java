package dev.granita.processor;

import java.util.Collection;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Writes {@code NativeIndex}, which leads from a guest class to the tables that serve it. */
final class IndexSource {
  static final String NAME = NativesClass.PACKAGE + ".NativeIndex";

  private IndexSource() {}

  static String of(Collection<Binding> bindings) {
    Map<String, Set<String>> tablesByOwner = new TreeMap<>();
    Set<String> allTables = new TreeSet<>();
    for (Binding binding : bindings) {
      String table = NativesClass.tableOf(binding.nativesClass());
      tablesByOwner.computeIfAbsent(binding.owner(), _ -> new TreeSet<>()).add(table);
      allTables.add(table);
    }
    var cases = new StringBuilder();
    tablesByOwner.forEach(
        (owner, tables) -> {
          cases.append("      case \"%s\":\n".formatted(owner));
          for (String table : tables) {
            cases.append(
                "        if ((id = %s.idOf(method, jvm)) >= 0) return %s().method(id);\n"
                    .formatted(table, memberFor(table)));
          }
          cases.append("        break;\n");
        });
    var members = new StringBuilder();
    allTables.forEach(table -> members.append(lazyTable(table)));
    return """
      package dev.granita.natives;

      import dev.granita.vm.NativeMethod;

      /** Generated from all natives classes. */
      @SuppressWarnings("all")
      final class NativeIndex {
        private final dev.granita.vm.Jvm jvm;

        NativeIndex(dev.granita.vm.Jvm jvm) {
          this.jvm = jvm;
        }

        @org.jspecify.annotations.Nullable
        NativeMethod find(dev.granita.model.GuestMethod method) {
          int id;
          switch (method.owner().name()) {
      %s    }
          return null;
        }
      %s}
      """
        .formatted(cases, members);
  }

  /** Each table keeps its own type, or the host's verifier would load them all at start-up. */
  private static String lazyTable(String table) {
    return """

        private %1$s %2$s;

        private synchronized %1$s %2$s() {
          if (%2$s == null) %2$s = new %1$s(jvm);
          return %2$s;
        }
      """
        .formatted(table, memberFor(table));
  }

  private static String memberFor(String table) {
    return table.substring(NativesClass.PACKAGE.length() + 1).replace('.', '$') + "$";
  }
}
