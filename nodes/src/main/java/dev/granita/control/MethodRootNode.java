package dev.granita.control;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.base.CodeNode;
import dev.granita.base.GuestRootNode;
import dev.granita.call.CalleeNode;
import dev.granita.vm.Jvm;
import org.jspecify.annotations.Nullable;

/** The root of a method with bytecode. */
public class MethodRootNode extends GuestRootNode {
  private static final int MAX_TRIVIAL_NODES = 50;

  @Child private MethodCodeNode code;

  public MethodRootNode(TruffleLanguage<?> language, Jvm jvm, MethodCodeNode code) {
    super(language, code.descriptor, jvm);
    this.code = code;

    connectToProfiles(code.method());
  }

  @Override
  public final CodeNode code() {
    return code;
  }

  @Override
  public @Nullable Object execute(VirtualFrame frame) {
    countWork(1);
    return code.execute(frame, CompilerDirectives.inCompilationRoot());
  }

  /** Whether on-stack replacement must leave its last values in this root's frame. */
  protected boolean readsFrameAfterCode() {
    return false;
  }

  /**
   * Both tiers inline a trivial method, whatever their budget. It is small, and has no loop and no
   * call left. One instruction may copy a large value, though, which is not trivial.
   */
  @Override
  protected boolean isTrivial() {
    if (code.inlinedSize() < 0 || !jvm().classes().values().noValueClass().isValid()) {
      return false;
    }
    int[] room = {MAX_TRIVIAL_NODES};
    code.accept(
        node -> {
          room[0] = node instanceof CalleeNode callee && callee.mayCallOut() ? -1 : room[0] - 1;
          return room[0] >= 0;
        });
    return room[0] >= 0;
  }

  @Override
  public String getName() {
    return code.method().toString();
  }

  @Override
  public String toString() {
    return getName();
  }
}
