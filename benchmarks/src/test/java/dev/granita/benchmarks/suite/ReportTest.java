package dev.granita.benchmarks.suite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.granita.benchmarks.suite.Measurement.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** From what programs print, through the data file, to tables and plots. */
class ReportTest {
  private static final Program A = new Program("a", Mode.PEAK);
  private static final Program B = new Program("b", Mode.PEAK);
  private static final Table TABLE = new Table("peak", "Peak", Metric.OPERATION, List.of(A, B));

  @TempDir Path folder;

  private Results results() throws IOException {
    return new Results(folder.resolve("results.tsv"));
  }

  private void add(Program program, Vm vm, Outcome outcome, double nanos, String output)
      throws IOException {
    String timings =
        "after 0.1 900.0 ns/op\nafter 1.0 %s ns/op\nname %1$s ns/op\n".formatted(nanos);
    Printout printed = Printout.of((timings + output).getBytes(UTF_8));
    results()
        .add(
            new Measurement(
                program.id(),
                vm,
                Instant.EPOCH,
                outcome,
                1,
                1,
                1,
                printed.checksum(),
                printed.bestNanos(),
                printed.curve()));
  }

  private void addRow(Program program, double... nanos) throws IOException {
    for (int column = 0; column < nanos.length; column++) {
      add(program, TABLE.vms().get(column), Outcome.OK, nanos[column], "right");
    }
  }

  private void assertReportHas(String... lines) throws IOException {
    String report = Report.write(folder, List.of(TABLE), results());
    assertTrue(report.lines().toList().containsAll(List.of(lines)), report);
  }

  @Test
  void ratiosHaveGeometricMeansAndWorstRows() throws IOException {
    addRow(A, 10, 10, 20);
    addRow(B, 1, 9, 72);
    assertReportHas(
        "| `b` | 1.00 | 9.00 | 72.0 | 8.00 | 9.00 |",
        "| Geometric mean |  |  |  | 4.00 | 3.00 |",
        "| Peak | 4.00 | 2.00 | 3.00 | 9.00 |");
    assertTrue(Files.readString(folder.resolve("curves/b-peak.svg")).contains(">Espresso<"));
  }

  @Test
  void aWrongOrFailedRunHasNoFigure() throws IOException {
    addRow(A, 10, 10, 20);
    addRow(B, 1);
    add(B, Vm.GRANITA, Outcome.OK, 1, "wrong");
    add(B, Vm.ESPRESSO, Outcome.TIMEOUT, 1, "right");
    assertReportHas(
        "| `b` | 1.00 | differs | timeout |  |  |",
        "| Geometric mean |  |  |  | 2.00 (1 of 2) | 1.00 (1 of 2) |");
  }

  @Test
  void withoutHotSpotTheOthersMustAgree() throws IOException {
    add(A, Vm.GRANITA, Outcome.OK, 1, "one");
    add(A, Vm.ESPRESSO, Outcome.OK, 1, "other");
    assertReportHas("| `a` |  | differs | differs |  |  |");
  }

  @Test
  void aLaterMeasurementReplacesAnEarlierOne() throws IOException {
    addRow(A, 10, 50, 100);
    addRow(A, 10, 20);
    assertReportHas("| `a` | 10.0 | 20.0 | 100 | 5.00 | 2.00 |");
  }

  @Test
  void aDamagedLineIsNamed() throws IOException {
    addRow(A, 10);
    Files.writeString(folder.resolve("results.tsv"), "a-peak\tgranita", APPEND);
    assertTrue(assertThrows(SuiteException.class, this::results).getMessage().contains("line 3"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "0.04567;0.0457;0.0457 ns",
        "9.999;10.0;10 ns",
        "1e3;1,000;1 µs",
        "170267;170,000;170 µs"
      })
  void figuresHaveThreeDigits(double value, String number, String duration) {
    assertEquals(number, Figures.rounded(value));
    assertEquals(duration, Figures.duration(value));
  }
}
