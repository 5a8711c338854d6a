package dev.granita.eval;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.api.source.Source;
import dev.granita.base.StartupException;
import dev.granita.interop.Border;
import dev.granita.model.GuestClass;
import dev.granita.model.InstanceClass;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs a source. Truffle keeps it for the same text, so it compiles again if it is out of date. */
final class SourceRootNode extends RootNode {
  private static final InteropLibrary INTEROP = InteropLibrary.getUncached();

  private final Sources sources;
  private final Source source;
  private final List<String> parameters;
  private volatile State state;

  /** A program, and its entry class once it is installed, for one generation of declarations. */
  private record State(
      Program program, int generation, boolean isInstalled, @Nullable GuestClass entry) {}

  SourceRootNode(Sources sources, Source source, List<String> parameters) {
    super(sources.border().jvm().language());
    this.sources = sources;
    this.source = source;
    this.parameters = parameters;
    this.state = compile();
  }

  private State compile() {
    int generation = sources.generation();
    return new State(sources.compile(source, parameters), generation, false, null);
  }

  @Override
  public Object execute(VirtualFrame frame) {
    return run(frame.getArguments());
  }

  @TruffleBoundary
  private Object run(Object[] arguments) {
    State ready = prepare();
    Border border = sources.border();
    if (ready.entry == null) {
      return border.toInterop(null);
    }
    Object type = border.staticsOf(ready.entry);
    try {
      if (ready.program.hasStatements()) {
        return INTEROP.invokeMember(INTEROP.instantiate(type), Program.RUN, arguments);
      }
      border.enter(
          () -> MainMethod.runIfPresent(border.jvm().classes(), (InstanceClass) ready.entry));
      return type;
    } catch (InteropException e) {
      throw new StartupException("cannot run " + source.getName() + ": " + e.getMessage());
    }
  }

  private State prepare() {
    State known = state;
    if (known.generation != sources.generation()) {
      known = compile();
    } else if (known.isInstalled) {
      return known;
    }
    // Threads that race here each install the program, as if each had declared its classes anew.
    Program program = known.program;
    GuestClass entry = sources.border().enter(() -> sources.install(program, source));
    State installed = new State(program, sources.generation(), true, entry);
    state = installed;
    return installed;
  }

  /** The guest's own frames stand for the source. */
  @Override
  public boolean isInternal() {
    return true;
  }

  @Override
  public String getName() {
    return source.getName();
  }
}
