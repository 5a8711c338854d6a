package dev.granita.control;

import com.oracle.truffle.api.RootCallTarget;
import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.base.CodeNode;
import dev.granita.base.GuestRootNode;
import dev.granita.call.CalleeNode;
import dev.granita.call.NativeNode;
import dev.granita.model.GuestMethod;
import dev.granita.vm.Jvm;
import org.jspecify.annotations.Nullable;

/** Gives a call target to a method that normally runs in place, for tables and for reflection. */
public final class InPlaceRootNode extends GuestRootNode {
  private final GuestMethod method;
  @Child private CalleeNode callee;

  public InPlaceRootNode(
      TruffleLanguage<?> language, Jvm jvm, GuestMethod method, CalleeNode callee) {
    super(language, null, jvm);
    this.method = method;
    this.callee = callee;
  }

  @Override
  public @Nullable Object execute(VirtualFrame frame) {
    return callee.call(frame.getArguments());
  }

  /** The bytecode that runs when the method's node declines a call, if there is any. */
  public @Nullable RootCallTarget bytecode() {
    return callee instanceof NativeNode leaf ? leaf.bytecode() : null;
  }

  @Override
  public @Nullable CodeNode code() {
    return null;
  }

  @Override
  public String getName() {
    return method.toString();
  }

  @Override
  public String toString() {
    return getName();
  }
}
