package dev.granita.translate;

import com.oracle.truffle.api.RootCallTarget;
import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.nodes.RootNode;
import dev.granita.base.CodeNode;
import dev.granita.base.PoolReference;
import dev.granita.call.CalleeNode;
import dev.granita.call.InvokeLinker;
import dev.granita.call.NativeCalleeNode;
import dev.granita.call.NativeNode;
import dev.granita.control.BytecodePoint;
import dev.granita.control.InPlaceRootNode;
import dev.granita.control.MethodCodeNode;
import dev.granita.interop.ForeignCallNode;
import dev.granita.intrinsic.Intrinsics;
import dev.granita.model.GuestLoader;
import dev.granita.model.GuestMethod;
import dev.granita.model.Throw;
import dev.granita.tool.Outline;
import dev.granita.tool.Tools;
import dev.granita.varhandle.VarHandleCallNode;
import dev.granita.vm.Jvm;
import dev.granita.vm.NativeMethod;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gives each method of one context its call target. */
public final class Translator
    implements Function<GuestMethod, RootCallTarget>,
        InvokeLinker.Factory,
        Tools.WatchedTranslation {
  private final Jvm jvm;
  private final TruffleLanguage<?> language;
  private final InvokeLinker linker;
  private final Map<GuestMethod, RootCallTarget> behindLeaves = new ConcurrentHashMap<>();

  private volatile @Nullable Tools tools;

  public Translator(Jvm jvm, TruffleLanguage<?> language) {
    this.jvm = jvm;
    this.language = language;
    this.linker = new InvokeLinker(this, jvm.toolWatch());
  }

  @Override
  public RootCallTarget apply(GuestMethod method) {
    CalleeNode callee = inPlace(method);
    if (callee != null) {
      return new InPlaceRootNode(language, jvm, method, callee).getCallTarget();
    } else if (method.isAbstract()) {
      throw Throw.abstractMethod("'" + method.describe() + "'");
    }
    return translateToTarget(method);
  }

  @Override
  public RootCallTarget bytecodeBehindLeaf(GuestMethod method) {
    RootCallTarget known = behindLeaves.get(method);
    if (known == null) {
      RootCallTarget made = translateToTarget(method);
      known = Objects.requireNonNullElse(behindLeaves.putIfAbsent(method, made), made);
    }
    return known;
  }

  private RootCallTarget translateToTarget(GuestMethod method) {
    RootNode root;
    try {
      root = new MethodTranslator(this, method, null).toRoot();
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw Throw.of(
          "java/lang/VerifyError",
          "Bad code in method '" + method.describe() + "': " + e.getMessage());
    }
    return root.getCallTarget();
  }

  @Override
  public CodeNode translate(GuestMethod method) {
    return new MethodTranslator(this, method, null).toCode();
  }

  @Override
  public MethodCodeNode translateWatched(Outline outline, @Nullable BytecodePoint start) {
    if (start == null) {
      return new MethodTranslator(this, outline.method(), null, outline).toCode();
    }
    Resumption at = new Resumption(start.bci(), start.repeats(), start.stack());
    return new MethodTranslator(this, outline.method(), at, outline).toCodeFrom(start);
  }

  @Override
  public CalleeNode varHandleSite(PoolReference reference) {
    return new VarHandleCallNode(jvm, linker, reference);
  }

  @Override
  public @Nullable CalleeNode inPlace(GuestMethod method) {
    GuestLoader loader = method.owner().loader();
    CalleeNode foreign = method.owner().isHidden() ? ForeignCallNode.create(linker, method) : null;
    if (foreign != null) {
      return foreign;
    }
    CalleeNode intrinsic = loader.isBoot() ? Intrinsics.create(jvm, linker, method) : null;
    if (intrinsic != null) {
      return intrinsic;
    }
    NativeMethod code = loader.isPrivileged() ? jvm.natives().find(method) : null;
    if (code instanceof NativeNode leaf && leaf.isLeaf()) {
      return leaf.standingFor(method, linker);
    }
    return code != null || method.isNative() ? new NativeCalleeNode(method, code) : null;
  }

  Jvm jvm() {
    return jvm;
  }

  /** Made at the first translation, since the VM is not complete before. */
  Tools tools() {
    Tools known = tools;
    return known != null ? known : newTools();
  }

  private synchronized Tools newTools() {
    Tools known = tools;
    if (known == null) {
      tools = known = new Tools(jvm, this);
    }
    return known;
  }

  InvokeLinker linker() {
    return linker;
  }
}
