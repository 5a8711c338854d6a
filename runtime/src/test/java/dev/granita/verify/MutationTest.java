package dev.granita.verify;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** With any one byte changed, a class passes here exactly if it does on the JVM of the tests. */
class MutationTest {
  private static final List<byte[]> SPECIMENS =
      List.of(Specimens.modern(), Specimens.ofVersion(50), Specimens.ofVersion(49));

  /** These are for the loader to find, and not for the format checks or the verifier. */
  private static final Set<String> LOADING_ERRORS =
      Set.of(
          "NoClassDefFoundError",
          "ClassCircularityError",
          "IncompatibleClassChangeError",
          "IllegalAccessError",
          "SecurityException");

  @Property(tries = 3)
  void theSpecimensPass(@ForAll @IntRange(max = 2) int specimen) {
    assertEquals(Verdicts.OK, Verdicts.ofHost(SPECIMENS.get(specimen)));
    assertEquals(Verdicts.OK, Verdicts.ofGranita(SPECIMENS.get(specimen)));
  }

  @Property(tries = 3000, seed = "25")
  void verdictsAgree(
      @ForAll @IntRange(max = 2) int specimen,
      @ForAll @IntRange(max = 1 << 20) int position,
      @ForAll byte change) {
    byte[] bytes = SPECIMENS.get(specimen).clone();
    bytes[position % bytes.length] += change;
    String expected = Verdicts.ofHost(bytes);
    String found = Verdicts.ofGranita(bytes);
    if (!LOADING_ERRORS.contains(expected)) {
      assertEquals(
          expected.equals(Verdicts.OK), found.equals(Verdicts.OK), expected + ", " + found);
    }
  }
}
