package guest.values;

import static guest.support.Checks.equal;

import dev.granita.value.ValueArrays;
import guest.values.Samples.Empty;
import guest.values.Samples.Name;
import guest.values.Samples.Named;
import guest.values.Samples.Point;
import guest.values.Samples.Small;
import guest.values.Samples.Span;
import guest.values.Samples.Vector;
import guest.values.Samples.Wide;
import java.util.Arrays;

/** What is flat. The property {@code flat} says whether anything should be. */
public final class Flatness {
  private static final boolean FLATTENS = Boolean.getBoolean("flat");

  /** For a nullable, an atomic and a non-atomic array. */
  private static void expect(Object value, Boolean... flat) {
    equal(
        Arrays.stream(flat).map(each -> each && FLATTENS).toList(),
        Samples.arraysOf(2, value).stream()
            .map(array -> ValueArrays.isFlat(array.clone()))
            .toList());
  }

  public static void followsTheRules() {
    expect(new Empty(), true, true, true);
    expect(new Small(0, (short) 0), true, true, true);
    expect(new Point(0, 0), false, true, true);
    expect(new Wide(0, 0), false, false, false);
    expect(new Span(new Wide(0, 0)), false, false, false);
    expect(new Vector(0, 0, 0), false, false, true);
    expect(new Name(""), false, true, true);
    expect(new Named("", 0), false, false, false);
    expect(Samples.ALL.getLast().apply(0), false, false, true);
    equal(FLATTENS, ValueArrays.isFlat(new Small[1]));
    equal(FLATTENS, ValueArrays.isFlat((new Small[1][1])[0]));
    equal(
        false,
        ValueArrays.isFlat(new Small[1][1])
            || ValueArrays.isFlat(new int[1])
            || ValueArrays.isFlat(""));
  }
}
