import java.util.List;
import java.util.stream.Collectors;

/**
 * Start-up of a program that links lambdas, string concatenation, record methods and a pattern
 * switch.
 */
public class Modern {
  sealed interface Shape {}

  record Circle(int radius) implements Shape {}

  record Label(String text) implements Shape {}

  static String describe(Shape shape) {
    return switch (shape) {
      case Circle(int radius) -> "circle " + radius;
      case Label label -> String.format("%5s %s", label.text(), label);
    };
  }

  public static void main(String[] args) {
    List<Shape> shapes = List.of(new Circle(1), new Label("x"));
    String text = shapes.stream().map(Modern::describe).collect(Collectors.joining(", "));
    System.out.println(text + " " + shapes.hashCode());
  }
}
