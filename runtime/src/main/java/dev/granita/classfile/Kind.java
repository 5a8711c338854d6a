package dev.granita.classfile;

/** The kinds of value that a field, an array element or a result can have. */
public enum Kind {
  BOOLEAN('Z', boolean.class, 1),
  BYTE('B', byte.class, 1),
  CHAR('C', char.class, 2),
  SHORT('S', short.class, 2),
  INT('I', int.class, 4),
  LONG('J', long.class, 8),
  FLOAT('F', float.class, 4),
  DOUBLE('D', double.class, 8),
  REFERENCE('L', Object.class, 4),
  VOID('V', void.class, 0);

  private final char letter;
  private final Class<?> hostClass;
  private final int bytes;

  Kind(char letter, Class<?> hostClass, int bytes) {
    this.letter = letter;
    this.hostClass = hostClass;
    this.bytes = bytes;
  }

  /** The kind of the descriptor that starts with {@code letter}. */
  public static Kind of(char letter) {
    return switch (letter) {
      case 'Z' -> BOOLEAN;
      case 'B' -> BYTE;
      case 'C' -> CHAR;
      case 'S' -> SHORT;
      case 'I' -> INT;
      case 'J' -> LONG;
      case 'F' -> FLOAT;
      case 'D' -> DOUBLE;
      case 'L', '[' -> REFERENCE;
      case 'V' -> VOID;
      default -> throw new IllegalArgumentException("no descriptor starts with " + letter);
    };
  }

  public char letter() {
    return letter;
  }

  public Class<?> hostClass() {
    return hostClass;
  }

  /** The size that the guest sees, as in {@code Unsafe.arrayIndexScale}. */
  public int bytes() {
    return bytes;
  }

  /** The kind on the operand stack, in a frame and in a call, where small integers are ints. */
  public Kind onStack() {
    return this == BOOLEAN || this == BYTE || this == CHAR || this == SHORT ? INT : this;
  }

  /** Whether a value takes two local variables, and two words of the operand stack. */
  public boolean isWide() {
    return this == LONG || this == DOUBLE;
  }

  /** What is left of an int that is stored in a variable of this kind. */
  public int narrow(int value) {
    if (this == BOOLEAN) {
      return value & 1;
    } else if (this == BYTE) {
      return (byte) value;
    } else if (this == CHAR) {
      return (char) value;
    }
    return this == SHORT ? (short) value : value;
  }
}
