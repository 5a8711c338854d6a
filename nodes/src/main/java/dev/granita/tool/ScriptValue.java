package dev.granita.tool;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.library.Message;
import com.oracle.truffle.api.library.ReflectionLibrary;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** An object of an Insight script, which threads use one at a time. */
@ExportLibrary(ReflectionLibrary.class)
final class ScriptValue implements TruffleObject {
  final Object value;
  private final ReentrantLock turn;

  private ScriptValue(Object value, ReentrantLock turn) {
    this.value = value;
    this.turn = turn;
  }

  static Object guard(Object value, ReentrantLock turn) {
    return value instanceof TruffleObject ? new ScriptValue(value, turn) : value;
  }

  @ExportMessage
  @TruffleBoundary
  @Nullable Object send(Message message, Object[] arguments) throws Exception {
    TruffleSafepoint.setBlockedThreadInterruptible(null, ReentrantLock::lockInterruptibly, turn);
    try {
      Object result = ReflectionLibrary.getUncached().send(value, message, arguments);
      return result instanceof TruffleObject ? guard(result, turn) : result;
    } finally {
      turn.unlock();
    }
  }
}
