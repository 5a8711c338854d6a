package dev.granita.control;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.base.CodeNode;
import dev.granita.base.GuestRootNode;
import dev.granita.vm.Jvm;
import org.jspecify.annotations.Nullable;

/** The root of a method with bytecode. */
public class MethodRootNode extends GuestRootNode {
  private final boolean isTrivial;
  @Child private MethodCodeNode code;

  /** A trivial method is so small that even the first tier of the compiler inlines it. */
  public MethodRootNode(
      TruffleLanguage<?> language, Jvm jvm, MethodCodeNode code, boolean isTrivial) {
    super(language, code.descriptor, jvm);
    this.code = code;
    this.isTrivial = isTrivial;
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
   * One instruction may copy a large value, and the compiler complains if that is called trivial.
   */
  @Override
  protected boolean isTrivial() {
    return isTrivial && jvm().classes().values().noValueClass().isValid();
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
