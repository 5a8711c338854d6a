package dev.granita.model;

import java.lang.classfile.ClassFile;
import java.lang.classfile.attribute.InnerClassInfo;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Which classes have a lock word, as {@code -Xlockword:} says. */
public final class LockWordPolicy {
  public static final LockWordPolicy DEFAULT = new LockWordPolicy(Mode.DEFAULT, Map.of(), false);

  private static final String ENTRIES =
      "mode=default, mode=minimizeFootprint, mode=all, lockword=<class>, noLockword=<class>, what";

  /** Numerous and rarely locked. A word is inherited, so their superclasses are here too. */
  private static final Set<String> RARELY_LOCKED =
      Set.of(
          "java/lang/AbstractStringBuilder",
          "java/lang/Boolean",
          "java/lang/Byte",
          "java/lang/Character",
          "java/lang/Double",
          "java/lang/Float",
          "java/lang/Integer",
          "java/lang/Long",
          "java/lang/Number",
          "java/lang/Short",
          "java/lang/String",
          "java/lang/StringBuilder",
          "java/math/BigDecimal",
          "java/math/BigInteger",
          "java/util/HashMap$Node",
          "java/util/HashMap$TreeNode",
          "java/util/Hashtable$Entry",
          "java/util/LinkedHashMap$Entry",
          "java/util/LinkedList$Node",
          "java/util/Optional",
          "java/util/TreeMap$Entry");

  private enum Mode {
    DEFAULT("default"),
    MINIMIZE_FOOTPRINT("minimizeFootprint"),
    ALL("all");

    final String spelling;

    Mode(String spelling) {
      this.spelling = spelling;
    }
  }

  private final Mode mode;
  private final Map<String, Boolean> choices;
  private final boolean asksWhat;

  private LockWordPolicy(Mode mode, Map<String, Boolean> choices, boolean asksWhat) {
    this.mode = mode;
    this.choices = choices;
    this.asksWhat = asksWhat;
  }

  /**
   * Reads entries that are separated by commas. Later ones win.
   *
   * @throws IllegalArgumentException for a bad entry, with a message that lists the good ones
   */
  public static LockWordPolicy parse(String entries) {
    Mode mode = Mode.DEFAULT;
    Map<String, Boolean> choices = new TreeMap<>();
    boolean asksWhat = false;
    for (String entry : entries.split(",", -1)) {
      int valueStart = entry.indexOf('=') + 1;
      switch (valueStart == 0 ? entry : entry.substring(0, valueStart)) {
        case "what" -> asksWhat = true;
        case "mode=" -> mode = modeOf(entry, entry.substring(valueStart));
        case "lockword=" -> choices.put(classOf(entry, entry.substring(valueStart)), true);
        case "noLockword=" -> choices.put(classOf(entry, entry.substring(valueStart)), false);
        default -> throw refuse(entry);
      }
    }
    return new LockWordPolicy(mode, mode == Mode.ALL ? Map.of() : choices, asksWhat);
  }

  private static Mode modeOf(String entry, String spelling) {
    for (Mode mode : Mode.values()) {
      if (mode.spelling.equals(spelling)) {
        return mode;
      }
    }
    throw refuse(entry);
  }

  private static String classOf(String entry, String name) {
    if (name.isEmpty() || name.contains("[") || name.contains(";")) {
      throw refuse(entry);
    }
    return name.replace('.', '/');
  }

  private static IllegalArgumentException refuse(String entry) {
    return new IllegalArgumentException(
        "Bad lock word entry '" + entry + "'. The entries are: " + ENTRIES);
  }

  /** Whether a class that inherits no lock word gets one. */
  boolean givesWordTo(InstanceClass type) {
    InstanceClass superclass = type.superclass();
    if (superclass == null) {
      return true;
    }
    Boolean chosen = choices.get(type.name());
    if (chosen != null) {
      return chosen;
    }
    return switch (mode) {
      case ALL -> true;
      case DEFAULT -> !RARELY_LOCKED.contains(type.name());
      case MINIMIZE_FOOTPRINT ->
          locksItself(type) || (superclass.superclass() == null && isInner(type));
    };
  }

  private static boolean locksItself(InstanceClass type) {
    for (GuestMethod method : type.members().methods()) {
      if (method.isSynchronized() && !method.isStatic()) {
        return true;
      }
    }
    return false;
  }

  private static boolean isInner(InstanceClass type) {
    InnerClassInfo nested = type.asInnerClass();
    return nested != null && (nested.flagsMask() & ClassFile.ACC_STATIC) == 0;
  }

  public LockWordPolicy withoutReport() {
    return new LockWordPolicy(mode, choices, false);
  }

  /** Whether the user asked to see the configuration. */
  public boolean asksWhat() {
    return asksWhat;
  }

  /** The configuration in force, as the entries that give it, one to a line. */
  public String describe() {
    Set<String> names = new TreeSet<>(choices.keySet());
    if (mode == Mode.DEFAULT) {
      names.addAll(RARELY_LOCKED);
    }
    StringBuilder text = new StringBuilder("Lock word configuration\n");
    text.append("-Xlockword:mode=").append(mode.spelling).append('\n');
    for (String name : names) {
      String key = choices.getOrDefault(name, false) ? "lockword=" : "noLockword=";
      text.append("-Xlockword:").append(key).append(name).append('\n');
    }
    return text.toString();
  }
}
