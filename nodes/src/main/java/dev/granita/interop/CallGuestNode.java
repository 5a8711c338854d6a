package dev.granita.interop;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.GenerateUncached;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.interop.ArityException;
import com.oracle.truffle.api.interop.UnsupportedTypeException;
import com.oracle.truffle.api.nodes.EncapsulatingNodeReference;
import com.oracle.truffle.api.nodes.Node;
import org.jspecify.annotations.Nullable;

/** Calls one of a set of overloads from outside. A few choices are called directly. */
@GenerateUncached
@GenerateInline(false)
abstract class CallGuestNode extends Node {
  abstract Object execute(Overloads overloads, @Nullable Object receiver, Object[] arguments)
      throws ArityException, UnsupportedTypeException;

  @Specialization(
      guards = {"overloads == cachedOverloads", "choice != null", "choice.holdsFor(arguments)"},
      limit = "4",
      excludeForUncached = true)
  Object direct(
      Overloads overloads,
      @Nullable Object receiver,
      Object[] arguments,
      @Cached("overloads") Overloads cachedOverloads,
      @Cached("overloads.chooseIfPossible(arguments)") Choice choice)
      throws UnsupportedTypeException {
    return choice.callable.call(this, receiver, arguments);
  }

  @Specialization
  @TruffleBoundary(transferToInterpreterOnException = false)
  Object indirect(Overloads overloads, @Nullable Object receiver, Object[] arguments)
      throws ArityException, UnsupportedTypeException {
    Node location = isAdoptable() ? this : EncapsulatingNodeReference.getCurrent().get();
    return overloads.choose(arguments).callable.call(location, receiver, arguments);
  }
}
