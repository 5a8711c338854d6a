package dev.granita.base;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.TruffleLanguage.ContextPolicy;
import com.oracle.truffle.api.TruffleLanguage.Env;
import com.oracle.truffle.api.instrumentation.ProvidedTags;
import com.oracle.truffle.api.instrumentation.StandardTags;
import com.oracle.truffle.api.nodes.ExecutableNode;
import com.oracle.truffle.api.nodes.Node;
import dev.granita.vm.Jvm;
import dev.granita.vm.Platform;
import dev.granita.vm.Settings;
import java.io.IOException;
import java.util.ServiceLoader;
import org.graalvm.options.OptionDescriptors;
import org.jspecify.annotations.Nullable;

/** Granita, as Truffle sees it. Initialization states and assumptions belong to one context. */
@TruffleLanguage.Registration(
    id = GranitaLanguage.ID,
    name = "Granita",
    contextPolicy = ContextPolicy.EXCLUSIVE)
@ProvidedTags({
  StandardTags.RootTag.class,
  StandardTags.RootBodyTag.class,
  StandardTags.StatementTag.class,
  StandardTags.CallTag.class,
  StandardTags.ReadVariableTag.class,
  StandardTags.WriteVariableTag.class,
  StandardTags.TryBlockTag.class
})
public final class GranitaLanguage extends TruffleLanguage<Jvm> {
  public static final String ID = "granita";

  private static final ContextReference<Jvm> CONTEXT =
      ContextReference.create(GranitaLanguage.class);

  private final Platform platform =
      ServiceLoader.load(Platform.class, GranitaLanguage.class.getClassLoader())
          .findFirst()
          .orElseThrow();

  @Override
  protected OptionDescriptors getOptionDescriptors() {
    return OptionDescriptors.createUnion(
        new GranitaOptionsOptionDescriptors(), new ToolOptionsOptionDescriptors());
  }

  @Override
  protected Jvm createContext(Env env) {
    Settings settings = GranitaOptions.read(env.getOptions());
    try {
      return new Jvm(this, env, settings, platform);
    } catch (IOException e) {
      throw new StartupException(
          "cannot read the JDK at " + settings.javaHome() + ": " + e.getMessage());
    }
  }

  @Override
  protected CallTarget parse(ParsingRequest request) {
    return CONTEXT.get(null).hostInterface().parse(request.getSource(), request.getArgumentNames());
  }

  @Override
  protected Object getScope(Jvm jvm) {
    return jvm.hostInterface().bindings();
  }

  @Override
  protected Object getLanguageView(Jvm jvm, Object value) {
    return jvm.hostInterface().viewOf(value);
  }

  @Override
  protected @Nullable ExecutableNode parse(InlineParsingRequest request) {
    for (Node node = request.getLocation(); node != null; node = node.getParent()) {
      if (node instanceof EvaluationSite site) {
        return site.parseExpression(request.getSource().getCharacters().toString());
      }
    }
    return null;
  }

  @Override
  protected boolean isThreadAccessAllowed(Thread thread, boolean singleThreaded) {
    return true;
  }

  @Override
  protected void exitContext(Jvm jvm, ExitMode mode, int status) {
    jvm.hostInterface().beforeClosing();
  }

  @Override
  protected void finalizeContext(Jvm jvm) {
    jvm.threads().hosts().stopAll();
  }

  @Override
  protected void disposeContext(Jvm jvm) {
    jvm.close();
  }
}
