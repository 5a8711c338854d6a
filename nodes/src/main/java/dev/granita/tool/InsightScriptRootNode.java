package dev.granita.tool;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleContext;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.api.source.Source;
import dev.granita.base.GranitaLanguage;
import dev.granita.vm.Jvm;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.ReentrantLock;

/**
 * An Insight script in JavaScript. That language allows one thread in its context, and a Java
 * program has several. So the script gets an inner context, which handlers enter one at a time.
 */
public final class InsightScriptRootNode extends RootNode {
  private static final String IS_FOR_SCRIPT = "isForInsightScript";

  private final Jvm jvm;
  private final Source function;
  private final Queue<Object> closeHandlers = new ConcurrentLinkedQueue<>();

  public InsightScriptRootNode(Jvm jvm, Source script, List<String> parameters) {
    super(jvm.language());
    this.jvm = jvm;
    String text =
        "(function(" + String.join(", ", parameters) + ") {" + script.getCharacters() + "\n})";
    function = Source.newBuilder("js", text, script.getName()).internal(true).build();
  }

  /** Whether Insight is asking to parse a script that is for this class. */
  public static boolean isFor(Source source, List<String> parameters) {
    return parameters.contains("insight") && source.getName().endsWith(".js");
  }

  @Override
  public Object execute(VirtualFrame frame) {
    return run(frame.getArguments());
  }

  @TruffleBoundary
  private Object run(Object[] arguments) {
    // Insight starts its scripts in every context, the script's own included.
    if (jvm.env().getConfig().containsKey(IS_FOR_SCRIPT)) {
      return true;
    }
    TruffleContext inner =
        jvm.env()
            .newInnerContextBuilder("js", GranitaLanguage.ID)
            .config(IS_FOR_SCRIPT, true)
            .option("granita.JavaHome", jvm.settings().javaHome().toString())
            .inheritAllAccess(true)
            .initializeCreatorContext(true)
            .build();
    ReentrantLock turn = new ReentrantLock();
    Object[] guarded =
        Arrays.stream(arguments).map(given -> new ScriptApi(given, turn, closeHandlers)).toArray();
    try {
      return InteropLibrary.getUncached().execute(inner.evalPublic(this, function), guarded);
    } catch (InteropException e) {
      throw CompilerDirectives.shouldNotReachHere(e);
    }
  }

  /** Runs the handlers of {@code close}. Insight would do that only when no script can run. */
  public void finish() {
    for (Object handler = closeHandlers.poll(); handler != null; handler = closeHandlers.poll()) {
      try {
        InteropLibrary.getUncached().execute(handler);
      } catch (InteropException | AbstractTruffleException e) {
        new PrintStream(jvm.env().err(), true, StandardCharsets.UTF_8)
            .println("Error in the Insight script: " + e.getMessage());
      }
    }
  }

  @Override
  public boolean isInternal() {
    return true;
  }
}
