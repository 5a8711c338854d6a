package dev.granita.boot;

import dev.granita.tool.InsightScriptRootNode;
import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.source.Source;
import dev.granita.interop.ToolValues;
import dev.granita.vm.Inspection;
import dev.granita.classfile.Kind;
import dev.granita.eval.Sources;
import dev.granita.interop.Bindings;
import dev.granita.interop.Border;
import dev.granita.interop.LanguageView;
import dev.granita.vm.HostInterface;
import dev.granita.vm.Jvm;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Wires one context's bindings to its boot. */
final class JdkHostInterface implements HostInterface {
  private final Admission admission;
  private final Border border;
  private final Sources sources;
  private final Bindings bindings;
 private final Inspection inspection;

  JdkHostInterface(Jvm jvm) {
    admission = new Admission(jvm);
    border = new Border(jvm, admission::admitVisitor);
    sources = new Sources(border);
    bindings = new Bindings(border, sources, new ProgramLauncher(jvm, admission));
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
  public Inspection inspection() {
    return inspection;
  }

  @Override
  public CallTarget parse(Source source, List<String> parameters) {
    return InsightScriptRootNode.isFor(source, parameters) ? new InsightScriptRootNode(border.jvm(), source, parameters).getCallTarget() : sources.parse(source, parameters);
  }

  @Override
  public void beforeClosing() {
    admission.finishTraining();
  }
}
