package dev.granita.interop;

import dev.granita.model.ArrayClass;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestMethod;
import java.lang.classfile.ClassFile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One method among those of a name. Its parameter types are loaded only when a call needs them. */
final class Overload {
  private final Border border;
  private final GuestClass receiverClass;
  private final GuestMethod method;
  private final int arity;
  private final boolean isVarargs;
  private volatile ExpectedType @Nullable [] parameters;
  private @Nullable Callable fixed;
  private @Nullable Callable gathering;

  Overload(Border border, GuestClass receiverClass, GuestMethod method) {
    this.border = border;
    this.receiverClass = receiverClass;
    this.method = method;
    List<String> descriptors = method.signature().parameters();
    arity = descriptors.size();
    isVarargs =
        (method.accessFlags() & ClassFile.ACC_VARARGS) != 0
            && arity > 0
            && descriptors.getLast().startsWith("[");
  }

  GuestMethod method() {
    return method;
  }

  int leastArguments() {
    return isVarargs ? arity - 1 : arity;
  }

  int mostArguments() {
    return isVarargs ? Integer.MAX_VALUE : arity;
  }

  boolean takes(int count, boolean gathers) {
    return gathers ? isVarargs && count >= arity - 1 : count == arity;
  }

  ExpectedType[] parameters() {
    ExpectedType[] known = parameters;
    if (known == null) {
      parameters = known = new GenericTypes(border, method.owner(), List.of()).parameters(method);
    }
    return known;
  }

  ExpectedType parameter(int index, boolean gathers) {
    return gathers && index >= arity - 1
        ? border.typeOf(((ArrayClass) parameters()[arity - 1].type).component()).expected()
        : parameters()[index];
  }

  /** The worst fit of any argument. */
  Fit fit(Object[] arguments, boolean gathers) {
    Fit worst = takes(arguments.length, gathers) ? Fit.STRICT : Fit.NONE;
    for (int i = 0; i < arguments.length && worst != Fit.NONE; i++) {
      worst = worst.worse(parameter(i, gathers).fit(arguments[i]));
    }
    return worst;
  }

  /** See JLS 15.12.2.5. */
  boolean isAsSpecificAs(Overload other, int count, boolean gathers) {
    int compared = gathers ? Math.max(count, Math.max(arity, other.arity)) : count;
    for (int i = 0; i < compared; i++) {
      if (!parameter(i, gathers).isAsSpecificAs(other.parameter(i, gathers))) {
        return false;
      }
    }
    return true;
  }

  Callable callable(boolean gathers) {
    Callable known = gathers ? gathering : fixed;
    if (known == null) {
      known = new Callable(border, receiverClass, this, gathers);
      if (gathers) {
        gathering = known;
      } else {
        fixed = known;
      }
    }
    return known;
  }
}
