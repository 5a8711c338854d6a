package dev.granita.boot;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.RootCallTarget;
import com.oracle.truffle.api.TruffleLanguage;
import dev.granita.indy.VmCallSiteLinker;
import dev.granita.intrinsic.SpillRootNode;
import dev.granita.link.CallSiteLinker;
import dev.granita.model.GuestMethod;
import dev.granita.natives.JdkNatives;
import dev.granita.translate.Translator;
import dev.granita.vm.HostInterface;
import dev.granita.vm.Jvm;
import dev.granita.vm.NativeRegistry;
import dev.granita.vm.Platform;
import java.util.function.Function;

/** Gives each VM its translator, its natives and its way to start. */
public final class JdkPlatform implements Platform {
  @Override
  public Function<GuestMethod, RootCallTarget> newTranslator(Jvm jvm, TruffleLanguage<?> language) {
    return new Translator(jvm, language);
  }

  @Override
  public NativeRegistry newNatives(Jvm jvm) {
    return new JdkNatives(jvm);
  }

  @Override
  public CallSiteLinker newCallSiteLinker(Jvm jvm) {
    return new VmCallSiteLinker(jvm);
  }

  @Override
  public HostInterface newHostInterface(Jvm jvm) {
    return new JdkHostInterface(jvm);
  }

  @Override
  public CallTarget newSpillRunner(Jvm jvm, TruffleLanguage<?> language) {
    return new SpillRootNode(language, jvm).getCallTarget();
  }
}
