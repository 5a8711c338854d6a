package guest.values;

import dev.granita.value.NullRestricted;
import dev.granita.value.ValueArrays;
import dev.granita.value.ValueClass;

/** What a host gets to see. */
public final class Exposed {
  @ValueClass
  public record Cell(short row, short column) {}

  @NullRestricted public Cell corner;

  public Exposed() {
    corner = cell(1);
    super();
  }

  public static Cell cell(int number) {
    return new Cell((short) number, (short) number);
  }

  public static Cell[] cells(int length) {
    return ValueArrays.newNullRestrictedAtomic(Cell.class, length, cell(1));
  }

  public static String describe(Cell... cells) {
    return cells.length + " " + ValueArrays.isFlat(cells) + " " + cells[cells.length - 1];
  }
}
