package dev.granita.interop;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.interop.ArityException;
import com.oracle.truffle.api.interop.UnsupportedTypeException;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestMethod;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The methods of one name in one class. It chooses as javac would, where the arguments allow. */
final class Overloads {
  private static final int MAX_REMEMBERED = 8;

  private record Phase(Fit limit, boolean gathers) {}

  /** The first three are those of JLS 15.12.2. */
  private static final List<Phase> PHASES =
      List.of(
          new Phase(Fit.STRICT, false),
          new Phase(Fit.BOXED, false),
          new Phase(Fit.BOXED, true),
          new Phase(Fit.ADAPTED, false),
          new Phase(Fit.COPIED, false),
          new Phase(Fit.COPIED, true),
          new Phase(Fit.LOSSLESS, false),
          new Phase(Fit.LOSSLESS, true),
          new Phase(Fit.STRUCTURAL, false),
          new Phase(Fit.STRUCTURAL, true));

  final Border border;
  private final String name;
  private final List<Overload> all = new ArrayList<>();
  private volatile Choice[] remembered = {};

  Overloads(Border border, GuestClass receiverClass, String name, Collection<GuestMethod> methods) {
    this.border = border;
    this.name = name.equals("<init>") ? "new " + receiverClass : receiverClass + "." + name;
    for (GuestMethod method : methods) {
      all.add(new Overload(border, receiverClass, method));
    }
  }

  @TruffleBoundary
  Choice choose(Object[] arguments) throws ArityException, UnsupportedTypeException {
    Choice[] known = remembered;
    for (Choice choice : known) {
      if (choice.holdsFor(arguments)) {
        return choice;
      }
    }
    checkCount(arguments.length);
    List<Overload> rivals = new ArrayList<>();
    Choice choice = border.enter(() -> decide(arguments, rivals));
    if (choice == null) {
      throw refuse(arguments, rivals);
    } else if (choice.isRepeatable && known.length < MAX_REMEMBERED) {
      Choice[] longer = Arrays.copyOf(known, known.length + 1);
      longer[known.length] = choice;
      remembered = longer;
    }
    return choice;
  }

  /** The choice, or null if there is none and the call will fail. */
  @Nullable Choice chooseIfPossible(Object[] arguments) {
    try {
      return choose(arguments);
    } catch (ArityException | UnsupportedTypeException _) {
      return null;
    }
  }

  private void checkCount(int count) throws ArityException {
    int least = Integer.MAX_VALUE;
    int most = 0;
    for (Overload each : all) {
      least = Math.min(least, each.leastArguments());
      most = Math.max(most, each.mostArguments());
    }
    if (count < least || count > most) {
      throw ArityException.create(least, most == Integer.MAX_VALUE ? -1 : most, count);
    }
  }

  /** If no method is the most specific of those that fit, leaves these in {@code rivals}. */
  private @Nullable Choice decide(Object[] arguments, List<Overload> rivals) {
    int count = arguments.length;
    List<Overload> possible =
        all.stream().filter(each -> each.takes(count, false) || each.takes(count, true)).toList();
    if (possible.size() == 1 && !possible.getFirst().takes(count, true)) {
      return Choice.byCount(possible.getFirst().callable(false), count);
    }
    for (Phase phase : PHASES) {
      for (Overload each : possible) {
        if (each.fit(arguments, phase.gathers).isWithin(phase.limit)) {
          rivals.add(each);
        }
      }
      for (Overload each : rivals) {
        if (rivals.stream().allMatch(other -> each.isAsSpecificAs(other, count, phase.gathers))) {
          Callable callable = each.callable(phase.gathers);
          return phase.limit.isWithin(Fit.BOXED)
              ? Choice.byTypes(callable, arguments)
              : Choice.byValues(callable);
        }
      }
      if (!rivals.isEmpty()) {
        break;
      }
    }
    return null;
  }

  private UnsupportedTypeException refuse(Object[] arguments, List<Overload> rivals) {
    StringJoiner call = new StringJoiner(", ", name + "(", ")");
    for (Object argument : arguments) {
      call.add(Adapter.describeMisfit(border, argument));
    }
    StringJoiner candidates = new StringJoiner("; ");
    for (Overload each : rivals.isEmpty() ? all : rivals) {
      candidates.add(each.method().describe());
    }
    String problem = rivals.isEmpty() ? " fits none of: " : " is ambiguous between: ";
    return UnsupportedTypeException.create(arguments, call + problem + candidates);
  }

  @Override
  public String toString() {
    return name;
  }
}
