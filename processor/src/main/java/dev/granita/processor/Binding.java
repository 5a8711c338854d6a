package dev.granita.processor;

/**
 * The claim of one native to one guest method: a line of the {@link BindingList}.
 *
 * @param signature see {@link NativeDeclaration#signature}
 * @param descriptor the guest method's descriptor; empty if the parameters' kinds decide
 */
record Binding(
    String nativesClass, String owner, String name, String signature, String descriptor) {
  static Binding parse(String line) {
    String[] fields = line.split("\t", -1);
    return new Binding(fields[0], fields[1], fields[2], fields[3], fields[4]);
  }

  String line() {
    return String.join("\t", nativesClass, owner, name, signature, descriptor);
  }

  /** What no two bindings may share, as in {@code java/lang/Thread.sleepNanos0(J)}. */
  String key() {
    String selector =
        descriptor.isEmpty() ? "(" + NativeDeclaration.kindsOf(signature) + ")" : descriptor;
    return owner + "." + name + selector;
  }
}
