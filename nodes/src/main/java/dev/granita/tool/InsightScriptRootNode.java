package dev.granita.tool;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleContext;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.api.source.Source;
import dev.granita.vm.Jvm;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.ReentrantLock;
import com.oracle.truffle.api.interop.InteropException;

/**
 * An Insight script in JavaScript. That language allows one thread in its context, and a Java
 * program has several. So the script gets an inner context, which handlers enter one at a time.
 */
public final class InsightScriptRootNode extends RootNode {
  private final Jvm jvm;
  private final Source function;

  public InsightScriptRootNode(Jvm jvm, Source script, List<String> parameters) {
    super(jvm.language());
    this.jvm = jvm;
    String text = "(function(" + String.join(", ", parameters) + ") {" + script.getCharacters() + "\n})";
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
    TruffleContext inner =
        jvm.env().newInnerContextBuilder("js").inheritAllAccess(true).initializeCreatorContext(false).build();
    ReentrantLock turn = new ReentrantLock();
    Object[] guarded = Arrays.stream(arguments).map(given -> new ScriptApi(given, turn)).toArray();
    try {
      return InteropLibrary.getUncached().execute(inner.evalPublic(this, function), guarded);
    } catch (InteropException e) {
      throw CompilerDirectives.shouldNotReachHere(e);
    }
  }

  @Override
  public boolean isInternal() {
    return true;
  }
}
