package dev.granita.tool;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.interop.ArityException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.interop.UnknownIdentifierException;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.interop.UnsupportedTypeException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.locks.ReentrantLock;

/** What Insight gives to a script. The values that the script passes to it become guarded. */
@ExportLibrary(value = InteropLibrary.class, delegateTo = "api")
final class ScriptApi implements TruffleObject {
  final Object api;
  private final ReentrantLock turn;
  private final Queue<Object> closeHandlers;

  /** One handler must stay one value, for {@code insight.off}. */
  private final List<ScriptValue> passed = new ArrayList<>();

  ScriptApi(Object api, ReentrantLock turn, Queue<Object> closeHandlers) {
    this.closeHandlers = closeHandlers;
    this.api = api;
    this.turn = turn;
  }

  @ExportMessage
  boolean hasMembers() {
    return true;
  }

  @ExportMessage
  @TruffleBoundary
  Object getMembers(boolean includeInternal) throws UnsupportedMessageException {
    return InteropLibrary.getUncached().getMembers(api, includeInternal);
  }

  @ExportMessage
  @TruffleBoundary
  boolean isMemberInvocable(String name) {
    return InteropLibrary.getUncached().isMemberInvocable(api, name);
  }

  @ExportMessage
  @TruffleBoundary
  Object invokeMember(String name, Object[] arguments)
      throws UnsupportedMessageException,
          ArityException,
          UnknownIdentifierException,
          UnsupportedTypeException {
    Object[] guarded = Arrays.stream(arguments).map(this::guard).toArray();
    InteropLibrary interop = InteropLibrary.getUncached();
    if (guarded.length > 1
        && interop.isString(guarded[0])
        && interop.asString(guarded[0]).equals("close")) {
      return name.equals("on") ? closeHandlers.add(guarded[1]) : closeHandlers.remove(guarded[1]);
    }
    return interop.invokeMember(api, name, guarded);
  }

  private Object guard(Object argument) {
    InteropLibrary interop = InteropLibrary.getUncached();
    for (ScriptValue known : passed) {
      if (interop.isIdentical(known.value, argument, interop)) {
        return known;
      }
    }
    Object guarded = ScriptValue.guard(argument, turn);
    if (guarded instanceof ScriptValue value && interop.isExecutable(argument)) {
      passed.add(value);
    }
    return guarded;
  }
}
