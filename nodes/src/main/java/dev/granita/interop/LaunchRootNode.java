package dev.granita.interop;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.api.source.Source;
import dev.granita.base.StartupException;
import java.util.List;

/**
 * Does what {@link LaunchFunction} does, for a source that has its name, and its arguments with a
 * NUL between them. The first {@code Value} of a process that is no primitive makes Truffle set up
 * nodes for every message, which is a tenth of a short run. This way needs no such value.
 */
public final class LaunchRootNode extends RootNode {
  private final LaunchFunction.Launcher launcher;
  private final List<String> words;

  public LaunchRootNode(
      TruffleLanguage<?> language, LaunchFunction.Launcher launcher, Source source) {
    super(language);
    this.launcher = launcher;
    words = List.of(source.getCharacters().toString().split("\0", -1));
  }

  public static boolean isFor(Source source) {
    return source.getName().equals(LaunchFunction.NAME);
  }

  @Override
  public Object execute(VirtualFrame frame) {
    return launch();
  }

  @TruffleBoundary
  private int launch() {
    LaunchMode mode = LaunchMode.named(words.getFirst());
    if (mode == null || words.size() < 2) {
      throw new StartupException("a launch needs a mode, such as \"class\" or \"jar\", and a name");
    }
    return launcher.launch(mode, words.get(1), words.subList(2, words.size()));
  }

  @Override
  public boolean isInternal() {
    return true;
  }

  @Override
  protected boolean isInstrumentable() {
    return false;
  }
}
