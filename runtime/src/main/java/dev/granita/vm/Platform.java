package dev.granita.vm;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.RootCallTarget;
import com.oracle.truffle.api.TruffleLanguage;
import dev.granita.link.CallSiteLinker;
import dev.granita.model.GuestMethod;
import java.util.function.Function;

/** What the later modules give to a {@link Jvm}. The language finds it as a service. */
public interface Platform {
  /** Makes the translator from methods to call targets. */
  Function<GuestMethod, RootCallTarget> newTranslator(Jvm jvm, TruffleLanguage<?> language);

  NativeRegistry newNatives(Jvm jvm);

  CallSiteLinker newCallSiteLinker(Jvm jvm);

  HostInterface newHostInterface(Jvm jvm);

  /** See {@code Threads.setSpillRunner}. */
  CallTarget newSpillRunner(Jvm jvm, TruffleLanguage<?> language);
}
