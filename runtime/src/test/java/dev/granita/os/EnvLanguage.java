package dev.granita.os;

import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.provider.TruffleLanguageProvider;
import java.util.Collection;
import java.util.List;
import org.graalvm.polyglot.Context;

/** A language with no code, through which tests get a real {@code Env}. */
public final class EnvLanguage extends TruffleLanguage<TruffleLanguage.Env> {
  private static final ContextReference<Env> CURRENT = ContextReference.create(EnvLanguage.class);

  /** Enters the context, and gives its environment. */
  static Env enter(Context context) {
    context.initialize("env");
    context.enter();
    return CURRENT.get(null);
  }

  @Override
  protected Env createContext(Env env) {
    return env;
  }

  @Override
  protected boolean isThreadAccessAllowed(Thread thread, boolean singleThreaded) {
    return true;
  }

  /** Written out, since this module does not run Truffle's annotation processor. */
  @Registration(id = "env", name = "env")
  public static final class Provider extends TruffleLanguageProvider {
    @Override
    protected String getLanguageClassName() {
      return EnvLanguage.class.getName();
    }

    @Override
    protected Object create() {
      return new EnvLanguage();
    }

    @Override
    protected Collection<String> getServicesClassNames() {
      return List.of();
    }

    @Override
    protected List<?> createFileTypeDetectors() {
      return List.of();
    }
  }
}
