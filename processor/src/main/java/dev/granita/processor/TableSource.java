package dev.granita.processor;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes the {@code NativeTable} of one natives class. */
final class TableSource {
  private TableSource() {}

  static String of(NativesClass natives) throws InvalidNative {
    var leaves = new StringBuilder();
    var calls = new StringBuilder();
    var adapters = new StringBuilder();
    for (int id = 0; id < natives.methods().size(); id++) {
      NativeDeclaration method = natives.methods().get(id);
      String adapter = method.element().getSimpleName() + "$" + id;
      if (method.isLeaf()) {
        leaves.append("      case %s: return true;\n".formatted(id));
      }
      calls.append("        case %s: %s\n".formatted(id, call(method, adapter)));
      adapters.append(adapter(natives, method, adapter));
    }
    String simpleName = natives.element().getSimpleName().toString();
    boolean hasInstance = natives.needsInstance();
    return """
      package %1$s;

      /** Generated from {@link %2$s}. */
      @SuppressWarnings("all")
      public final class %3$s extends dev.granita.natives.NativeTable {
      %4$s
        public %3$s(dev.granita.vm.Jvm jvm) {
          super(jvm);
      %5$s  }

        public static int idOf(dev.granita.model.GuestMethod method, dev.granita.vm.Jvm jvm) {
          if (%10$s && jvm.env().isCreateThreadAllowed()) return -1;
          switch (method.name()) {
      %6$s    }
          return -1;
        }

        @Override
        protected boolean isLeaf(int id) {
          switch (id) {
      %7$s    }
          return false;
        }

        @Override
        public Object call(Object[] arguments) {
          try {
            switch (id()) {
      %8$s      }
          } catch (dev.granita.call.Declined declined) {
            // The bytecode takes the call.
          }
          return runBytecode(arguments);
        }
      %9$s}
      """
        .formatted(
            natives.name().substring(0, natives.name().lastIndexOf('.')),
            simpleName,
            NativesClass.tableOf(simpleName),
            hasInstance ? "  private final " + simpleName + " natives;\n" : "",
            hasInstance ? "    natives = " + natives.construction() + ";\n" : "",
            lookups(natives),
            leaves,
            calls,
            adapters,
            natives.isThreadless());
  }

  /** Names are compared first: most methods that are looked up have no native. */
  private static String lookups(NativesClass natives) {
    Map<String, Deque<String>> testsByName = new TreeMap<>();
    for (int id = 0; id < natives.methods().size(); id++) {
      NativeDeclaration method = natives.methods().get(id);
      for (String name : method.names()) {
        Deque<String> tests = testsByName.computeIfAbsent(name, _ -> new ArrayDeque<>());
        if (method.descriptor().isEmpty()) {
          String kinds = NativeDeclaration.kindsOf(method.signature());
          tests.addLast("if (kindsOf(method).equals(\"%s\")) return %s;".formatted(kinds, id));
        } else {
          tests.addFirst(
              "if (method.descriptor().equals(\"%s\")) return %s;"
                  .formatted(method.descriptor(), id));
        }
      }
    }
    return testsByName.entrySet().stream()
        .map(
            entry ->
                "      case \"%s\":\n        %s\n        break;\n"
                    .formatted(entry.getKey(), String.join("\n        ", entry.getValue())))
        .collect(joining());
  }

  private static String call(NativeDeclaration method, String adapter) {
    List<String> values = new ArrayList<>();
    if (method.takesCarrier()) {
      values.add("(" + NativeDeclaration.CARRIER + ") arguments[0]");
    }
    for (int i = 0; i < method.parameters().size(); i++) {
      values.add(method.parameters().get(i).unbox("arguments[" + (i + 1) + "]"));
    }
    String call = adapter + "(" + String.join(", ", values) + ")";
    return method.result().isVoid()
        ? call + "; return null;"
        : "return " + method.result().box(call) + ";";
  }

  private static String adapter(NativesClass natives, NativeDeclaration method, String adapter) {
    List<String> parameters = new ArrayList<>();
    List<String> values = new ArrayList<>();
    if (method.takesCarrier()) {
      parameters.add(NativeDeclaration.CARRIER + " carrier");
      values.add("carrier");
    } else if (method.takesSite()) {
      values.add("this");
    }
    for (int i = 0; i < method.parameters().size(); i++) {
      ValueType type = method.parameters().get(i);
      parameters.add(type.rawSource() + " p" + i);
      values.add(type.fromRaw("p" + i, method.isLeaf()));
    }
    String call =
        "%s.%s(%s)"
            .formatted(
                method.isStatic() ? natives.name() : "natives",
                method.element().getSimpleName(),
                String.join(", ", values));
    return "\n%s  private %s %s(%s) {\n    %s;\n  }\n"
        .formatted(
            method.isLeaf() ? "" : "  @com.oracle.truffle.api.CompilerDirectives.TruffleBoundary\n",
            method.result().rawSource(),
            adapter,
            String.join(", ", parameters),
            method.result().isVoid() ? call : "return " + method.result().toRaw(call));
  }
}
