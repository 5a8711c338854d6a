package dev.granita.boot;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.source.Source;
import dev.granita.eval.Sources;
import dev.granita.interop.Bindings;
import dev.granita.interop.Border;
import dev.granita.interop.LanguageView;
import dev.granita.interop.LaunchRootNode;
import dev.granita.interop.ToolValues;
import dev.granita.model.InstanceClass;
import dev.granita.tool.InsightScriptRootNode;
import dev.granita.vm.HostInterface;
import dev.granita.vm.Inspection;
import dev.granita.vm.Jvm;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** Wires one context's bindings to its boot. */
final class JdkHostInterface implements HostInterface {
  private final Admission admission;
  private final Border border;
  private final Sources sources;
  private final ProgramLauncher launcher;
  private final Bindings bindings;
  private final Inspection inspection;
  private final Queue<InsightScriptRootNode> scripts = new ConcurrentLinkedQueue<>();

  JdkHostInterface(Jvm jvm) {
    admission = new Admission(jvm);
    border = new Border(jvm, admission::admitVisitor);
    sources = new Sources(border);
    launcher = new ProgramLauncher(jvm, admission);
    bindings = new Bindings(border, sources, launcher);
    inspection = new ToolValues(border);
  }

  @Override
  public Object bindings() {
    return bindings;
  }

  @Override
  public Object viewOf(Object value) {
    return new LanguageView(border, value);
  }

  @Override
  public @Nullable Source sourceOf(InstanceClass type) {
    return sources.sourceOf(type);
  }

  @Override
  public Inspection inspection() {
    return inspection;
  }

  @Override
  public CallTarget parse(Source source, List<String> parameters) {
    if (LaunchRootNode.isFor(source)) {
      return new LaunchRootNode(border.jvm().language(), launcher, source).getCallTarget();
    } else if (!InsightScriptRootNode.isFor(source, parameters)) {
      return sources.parse(source, parameters);
    }
    InsightScriptRootNode script = new InsightScriptRootNode(border.jvm(), source, parameters);
    scripts.add(script);
    return script.getCallTarget();
  }

  @Override
  public void beforeClosing() {
    for (InsightScriptRootNode script : scripts) {
      script.finish();
    }
    admission.finishTraining();
  }
}
