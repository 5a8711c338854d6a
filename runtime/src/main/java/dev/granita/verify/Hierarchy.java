package dev.granita.verify;

/**
 * What the verifier asks about the current class and its surroundings. Classes go by their internal
 * names. An answer may load them, and what loading throws passes through the verifier.
 */
public interface Hierarchy {
  /** The name of the current class. For a hidden class it is not the one in the class file. */
  String currentClass();

  boolean isInterface(String name);

  /** Whether {@code ancestor}, which is not an interface, is the class or a superclass of it. */
  boolean isSubclass(String name, String ancestor);

  /** The nearest class that both are, taking an interface for {@code Object}. */
  String commonSuperclass(String first, String second);

  boolean declaresField(String name, String descriptor);

  /**
   * Whether {@code owner} is a superclass of the current class, in which the member resolves to a
   * protected one of another run-time package.
   */
  boolean isProtectedElsewhere(String owner, String name, String descriptor);
}
