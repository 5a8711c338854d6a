package dev.granita.interop;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.interop.ArityException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.interop.UnsupportedTypeException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import java.util.ArrayList;
import java.util.List;

/**
 * Takes a {@link LaunchMode} such as {@code "jar"}, what it applies to, and arguments; gives the
 * exit status.
 */
@ExportLibrary(InteropLibrary.class)
public final class LaunchFunction implements TruffleObject {
  static final String NAME = "<launch>";

  /** Runs a program to its end, as {@code java} does. */
  public interface Launcher {
    int launch(LaunchMode mode, String what, List<String> arguments);
  }

  private final Launcher launcher;

  LaunchFunction(Launcher launcher) {
    this.launcher = launcher;
  }

  @ExportMessage
  boolean isExecutable() {
    return true;
  }

  @ExportMessage
  @TruffleBoundary
  Object execute(Object[] arguments) throws ArityException, UnsupportedTypeException {
    if (arguments.length < 2) {
      throw ArityException.create(2, -1, arguments.length);
    }
    List<String> words = new ArrayList<>();
    try {
      for (Object argument : arguments) {
        words.add(InteropLibrary.getUncached().asString(argument));
      }
    } catch (UnsupportedMessageException e) {
      throw UnsupportedTypeException.create(arguments, "all arguments must be strings", e);
    }
    LaunchMode mode = LaunchMode.named(words.get(0));
    if (mode == null) {
      throw UnsupportedTypeException.create(
          arguments, "the first argument must be a mode, such as \"class\" or \"jar\"");
    }
    return launcher.launch(mode, words.get(1), words.subList(2, words.size()));
  }
}
