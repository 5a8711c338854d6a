package dev.granita.tck.tools;

import static dev.granita.tck.tools.ShopContext.labelOf;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.oracle.truffle.api.debug.Breakpoint;
import com.oracle.truffle.api.debug.DebugException;
import com.oracle.truffle.api.debug.DebugScope;
import com.oracle.truffle.api.debug.DebugStackFrame;
import com.oracle.truffle.api.debug.DebugValue;
import com.oracle.truffle.api.debug.Debugger;
import com.oracle.truffle.api.debug.DebuggerSession;
import com.oracle.truffle.api.debug.SuspendedEvent;
import dev.granita.tck.harness.Shop;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Source;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

@SuppressWarnings("UnnecessaryLambda") // The steps read best as names in a list.
class DebuggerTest {
  private static final Consumer<SuspendedEvent> OVER = event -> event.prepareStepOver(1);
  private static final Consumer<SuspendedEvent> INTO = event -> event.prepareStepInto(1);
  private static final Consumer<SuspendedEvent> OUT = event -> event.prepareStepOut(1);
  private static Context context;

  /** The label of each stop, and what the test noted there. */
  private final List<String> seen = new CopyOnWriteArrayList<>();

  @BeforeAll
  static void open() {
    context = ShopContext.builder().build();
  }

  @AfterAll
  static void close() {
    context.close();
  }

  private static Breakpoint at(String program, String label) {
    return Breakpoint.newBuilder(Shop.sourceOf(program).toUri())
        .lineIs(Shop.line(program, label))
        .build();
  }

  /** Runs a program, and carries out one action at each stop. */
  private void debug(
      Breakpoint breakpoint,
      List<Consumer<SuspendedEvent>> actions,
      String program,
      String... arguments) {
    List<Consumer<SuspendedEvent>> left = new ArrayList<>(actions);
    try (DebuggerSession session =
        Debugger.find(context.getEngine())
            .startSession(
                event -> {
                  seen.add(labelOf(event.getSourceSection()));
                  if (!left.isEmpty()) {
                    left.removeFirst().accept(event);
                  }
                })) {
      session.install(breakpoint);
      ShopContext.run(context, program, arguments);
    }
  }

  private void noteStack(SuspendedEvent event) {
    for (DebugStackFrame frame : event.getStackFrames()) {
      if (!frame.isInternal()) {
        seen.add(
            frame.getName() + ":" + labelOf(frame.getSourceSection()) + show(frame.getScope()));
      }
    }
  }

  private static List<String> show(DebugScope scope) {
    List<String> variables = new ArrayList<>();
    for (DebugValue value : scope.getDeclaredValues()) {
      variables.add(value.getName() + "=" + value.toDisplayString().replaceAll("@.*", ""));
    }
    return variables;
  }

  private Consumer<SuspendedEvent> evaluate(String... expressions) {
    return event -> {
      for (String expression : expressions) {
        try {
          seen.add(event.getTopStackFrame().eval(expression).toDisplayString());
        } catch (DebugException e) {
          seen.add(e.getMessage());
        }
      }
    };
  }

  @Test
  void stepsInOverAndOut() {
    debug(at("Till", "total"), List.of(INTO, OVER, OVER, OVER, OUT, OVER), "Till");
    assertEquals(List.of("total", "start", "loop", "sum", "next", "total", "print"), seen);
  }

  @Test
  void showsTheStackWithItsVariables() {
    debug(at("Till", "result"), List.of(this::noteStack), "Till");
    assertEquals(
        List.of(
            "result",
            "shop.Till.total:result[isTaxed=false, sum=30000]",
            "shop.Till.main:total[arguments=[], till=shop.Till, codes=[4, 7]]"),
        seen);
  }

  @Test
  void evaluatesExpressionsAndConditions() {
    Breakpoint breakpoint = at("Till", "sum");
    breakpoint.setCondition("sum == 2 * 100 && !isTaxed");
    Consumer<SuspendedEvent> ask =
        evaluate(
            "this.items[1].name",
            "owner.length() + 1",
            "currency + item",
            "items.size() / 7.5",
            "item != null",
            "missing",
            "items[300]",
            "1 +");
    debug(breakpoint, List.of(ask), "Till");
    assertEquals(
        List.of(
            "sum",
            "tea",
            "4",
            "€Item[name=tea, cents=100]",
            "40.0",
            "true",
            "cannot find missing",
            "index 300 is out of bounds",
            "the expression is not complete"),
        seen);
  }

  @Test
  void changesAVariable() {
    Consumer<SuspendedEvent> tax =
        event -> {
          DebugStackFrame frame = event.getTopStackFrame();
          frame.getScope().getDeclaredValue("isTaxed").set(frame.eval("true"));
        };
    debug(at("Till", "test"), List.of(tax.andThen(OVER), OVER, evaluate("sum")), "Till");
    assertEquals(List.of("test", "tax", "result", "36000"), seen);
  }

  @Test
  void tellsCaughtExceptionsFromUncaughtOnes() {
    Consumer<SuspendedEvent> note = event -> seen.add(event.getException().getMessage());
    for (boolean isCaught : List.of(true, false)) {
      Breakpoint breakpoint = Breakpoint.newExceptionBuilder(isCaught, !isCaught).build();
      assertThrows(PolyglotException.class, () -> debug(breakpoint, List.of(note), "Till", "fail"));
    }
    assertEquals(
        List.of(
            "parse",
            "java.lang.NumberFormatException: For input string: \"x\"",
            "fail",
            "java.lang.IllegalStateException: till is empty"),
        seen);
  }

  @Test
  void stopsInAnEvaluatedSource() {
    Source source = Source.create("granita", "int six = 6;\nint seven = six + 1; \nsix * seven");
    try (DebuggerSession session =
        Debugger.find(context.getEngine()).startSession(evaluate("six")::accept)) {
      session.install(Breakpoint.newBuilder(source.getURI()).lineIs(2).build());
      assertEquals(42, context.eval(source).asInt());
    }
    assertEquals(List.of("6"), seen);
  }

  @Test
  void stepsOverAParkToTheNextLine() {
    debug(at("Shifts", "before"), List.of(OVER, OVER, OVER), "Shifts");
    assertEquals(List.of("before", "woke", "again", "after"), seen);
  }

  @Test
  void showsFrozenCallersAndDeadVariablesAfterAThaw() {
    Consumer<SuspendedEvent> note = this::noteStack;
    debug(at("Shifts", "after"), List.of(note.andThen(OUT), OVER), "Shifts");
    assertEquals(
        List.of(
            "after",
            "shop.Shifts.nap:after[dream=sheep, woke=1]",
            "shop.Shifts.sleeper:nap[hours=8]"),
        seen.subList(0, 3));
    assertEquals(List.of("nap", "awake"), seen.subList(4, seen.size()));
  }

  @Test
  void stepsOverASuspensionAndOverAResumption() {
    debug(at("Shifts", "suspend"), List.of(OVER), "Shifts");
    debug(at("Shifts", "start job"), List.of(OVER, OVER), "Shifts");
    assertEquals(List.of("suspend", "resumed", "start job", "finish job", "closed"), seen);
  }
}
