package guest.invoke;

import guest.support.Tables;
import java.util.Arrays;
import java.util.List;

/** Switches on types, constants and enums, with guards that restart the search. */
public class PatternSwitches {
  sealed interface Token {}

  enum Sign implements Token {
    PLUS,
    MINUS {},
    TIMES
  }

  record Literal(Object value) implements Token {}

  record Faulty(int value) implements Token {
    @Override
    public int value() {
      throw new IllegalStateException("accessor");
    }
  }

  static String byType(Object value) {
    return switch (value) {
      case null -> "null";
      case Integer i when i > 5 -> "large";
      case Integer i when i < 0 -> "negative";
      case Number _ -> "number";
      case CharSequence text when text.isEmpty() -> "empty";
      case int[] _, Object[] _ -> "array";
      case Comparable<?> _ -> "comparable";
      default -> "other";
    };
  }

  static String bySealedType(Token token) {
    return switch (token) {
      case Sign.PLUS -> "plus";
      case Sign.MINUS -> "minus";
      case Sign _ -> "sign";
      case Literal(Literal(String _)) -> "nested";
      case Literal(Integer _) -> "integer";
      case Literal _ -> "literal";
      case Faulty(int value) -> "faulty" + value;
    };
  }

  static int byEnum(Sign sign) {
    return switch (sign) {
      case null -> -1;
      case MINUS -> 1;
      case Sign other when other.ordinal() == 0 -> 2;
      case Sign _ -> 3;
    };
  }

  static int byString(String text) {
    return switch (text) {
      case "Aa" -> 1;
      case String other when other.length() > 2 -> 2;
      case "BB" -> 3;
      default -> 4;
    };
  }

  static int byCharacter(Character letter) {
    return switch (letter) {
      case 'a' -> 1;
      case Character other when other > 'x' -> 2;
      default -> 3;
    };
  }

  static int byInteger(Integer number) {
    return switch (number) {
      case 7, 65536 -> 1;
      case Integer other when other < 0 -> 2;
      default -> 3;
    };
  }

  public static void main(String[] args) {
    Tables.each(
        "type",
        Arrays.asList(9, -1, 1, 2.0, "", "text", new int[0], new String[0], new long[0], null),
        PatternSwitches::byType);
    Tables.each(
        "sealed",
        Arrays.<Token>asList(
            Sign.PLUS,
            Sign.MINUS,
            Sign.TIMES,
            new Literal(new Literal("")),
            new Literal(1),
            new Literal(null),
            new Faulty(0),
            null),
        PatternSwitches::bySealedType);
    Tables.each(
        "enum", Arrays.asList(Sign.PLUS, Sign.MINUS, Sign.TIMES, null), PatternSwitches::byEnum);
    Tables.each(
        "string",
        Arrays.asList(new String("Aa"), "BB", "long", "", null),
        PatternSwitches::byString);
    Tables.each("character", List.of('a', 'b', 'z'), PatternSwitches::byCharacter);
    Tables.each("integer", Tables.INTS, PatternSwitches::byInteger);
  }
}
