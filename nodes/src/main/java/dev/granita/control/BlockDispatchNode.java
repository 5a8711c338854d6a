package dev.granita.control;

import com.oracle.truffle.api.CompilerAsserts;
import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.BytecodeOSRNode;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import com.oracle.truffle.api.nodes.ExplodeLoop.LoopExplosionKind;
import com.oracle.truffle.api.nodes.LoopNode;
import dev.granita.base.GuestRootNode;
import dev.granita.model.GuestException;
import org.jspecify.annotations.Nullable;

/**
 * Runs blocks in the order that their exits choose. Partial evaluation explodes the loop, and
 * merges the iterations that have the same block, which gives back the method's own control flow:
 * loops of any shape, handlers and subroutines included.
 */
final class BlockDispatchNode extends BodyNode implements BytecodeOSRNode {
  /** On-stack replacement says with null that it did not happen. */
  private static final Object NULL_RESULT = new Object();

  /**
   * A call that loops less is served by the compilation of the whole method, which comes anyway.
   */
  private static final int TRIPS_BEFORE_OSR = 2048;

  @Children private final BlockNode[] blocks;
  @CompilationFinal private @Nullable Object osrMetadata;

  BlockDispatchNode(BlockNode[] blocks) {
    this.blocks = blocks;
  }

  @Override
  @Nullable Object execute(VirtualFrame frame) {
    return dispatch(frame, 0);
  }

  // Each way to the next block has its own "continue", so that its index stays a constant.
  @ExplodeLoop(kind = LoopExplosionKind.MERGE_EXPLODE)
  private @Nullable Object dispatch(VirtualFrame frame, int start) {
    int index = start;
    int trips = 0;
    try {
      next:
      while (true) {
        CompilerAsserts.partialEvaluationConstant(index);
        BlockNode block = blocks[index];
        if (block.hasPrelude) {
          if (CompilerDirectives.inInterpreter()) {
            block.clearDeadSlots(frame);
          }
          if (block.isLoopHeader) {
            beginIteration(block);
            if (CompilerDirectives.inInterpreter() && ++trips > TRIPS_BEFORE_OSR) {
              trips -= BlockNode.LOOP_BATCH;
              Object result = replaceOnStack(frame, index);
              if (result != null) {
                return result == NULL_RESULT ? null : result;
              }
            }
          }
        }
        GuestException thrown;
        try {
          block.executeStatements(frame);
          ExitNode exit = block.exit;
          if (exit instanceof BranchNode branch) {
            if (branch.isTaken(frame)) {
              index = goTo(frame, branch.taken);
              continue;
            }
            index = goTo(frame, branch.notTaken);
            continue;
          } else if (exit instanceof JumpNode jump) {
            index = goTo(frame, jump.target);
            continue;
          } else if (exit instanceof SwitchNode cases) {
            int key = cases.key.asInt(frame);
            if (CompilerDirectives.inCompiledCode()) {
              long left = cases.totalCount();
              for (int i = 0; i < cases.keys.length; i++) {
                if (cases.isCompared(i)) {
                  double probability = Math.min(1, (double) cases.count(i) / Math.max(1, left));
                  if (CompilerDirectives.injectBranchProbability(
                      probability, key == cases.keys[i])) {
                    if (!cases.wasTaken(i)) {
                      CompilerDirectives.transferToInterpreterAndInvalidate();
                      index = goTo(frame, cases.select(key));
                      continue next;
                    }
                    index = goTo(frame, cases.targets[i]);
                    continue next;
                  }
                  left -= cases.count(i);
                }
              }
              if (cases.wasTaken(cases.keys.length)) {
                index = goTo(frame, cases.targets[cases.keys.length]);
                continue;
              }
              CompilerDirectives.transferToInterpreterAndInvalidate();
            }
            index = goTo(frame, cases.select(key));
            continue;
          }
          LeaveNode last = (LeaveNode) exit;
          Object result = last.leave(frame);
          if (CompilerDirectives.inCompiledCode()) {
            last.lastSlots.clear(frame);
          }
          return result;
        } catch (GuestException e) {
          thrown = e;
        } catch (StackOverflowError | OutOfMemoryError e) {
          CompilerDirectives.transferToInterpreter();
          thrown = carrier(frame).exhausted(e);
        }
        if (block.handlers.length > 0) {
          block.profileThrow();
          for (HandlerNode handler : block.handlers) {
            try {
              if (handler.tryCatch(frame, thrown)) {
                index = goTo(frame, handler.target);
                continue next;
              }
            } catch (GuestException unresolvedCatchType) {
              CompilerDirectives.transferToInterpreter();
              thrown = unresolvedCatchType;
            }
          }
        }
        throw thrown;
      }
    } catch (GuestException uncaught) {
      throw uncaught;
    } catch (AbstractTruffleException e) {
      // Out here, because compiled code polls between the blocks.
      CompilerDirectives.transferToInterpreter();
      return handleInterrupt(frame, blocks[index], e);
    }
  }

  /** Lets the handlers of a block clean up after {@code Context.interrupt}. */
  private @Nullable Object handleInterrupt(
      VirtualFrame frame, BlockNode block, AbstractTruffleException request) {
    GuestException error = carrier(frame).interrupted(request);
    for (int i = 0; i < block.handlers.length; i++) {
      if (block.handlers[i].tryCatch(frame, error)) {
        return dispatch(frame, block.handlers[i].target);
      }
    }
    throw error;
  }

  /** Compiled code clears a block's dead slots before the ways to it merge. */
  private int goTo(VirtualFrame frame, int target) {
    if (CompilerDirectives.inCompiledCode()) {
      blocks[target].clearDeadSlots(frame);
    }
    return target;
  }

  private void beginIteration(BlockNode header) {
    TruffleSafepoint.poll(this);
    if (CompilerDirectives.hasNextTier() && header.countIteration()) {
      LoopNode.reportLoopCount(this, BlockNode.LOOP_BATCH);
      if (CompilerDirectives.inInterpreter() && getRootNode() instanceof GuestRootNode root) {
        root.countWork(BlockNode.LOOP_BATCH);
      }
    }
  }

  /** Returns the method's result if compiled code took over and ran to its end. */
  private @Nullable Object replaceOnStack(VirtualFrame frame, int header) {
    return BytecodeOSRNode.pollOSRBackEdge(this, BlockNode.LOOP_BATCH)
        ? BytecodeOSRNode.tryOSR(this, header, null, null, frame)
        : null;
  }

  @Override
  public Object executeOSR(VirtualFrame osrFrame, int target, @Nullable Object interpreterState) {
    Object result = dispatch(osrFrame, target);
    return result == null ? NULL_RESULT : result;
  }

  /** A method with a loop has its parameters in slots, so only the carrier is needed. */
  @Override
  public Object[] storeParentFrameInArguments(VirtualFrame parentFrame) {
    return new Object[] {parentFrame.getArguments()[0], parentFrame};
  }

  @Override
  public com.oracle.truffle.api.frame.Frame restoreParentFrameFromArguments(Object[] arguments) {
    return (VirtualFrame) arguments[1];
  }

  /** The method has ended, so only a tool can still read its frame. */
  @Override
  public void restoreParentFrame(VirtualFrame osrFrame, VirtualFrame parentFrame) {
    if (getRootNode() instanceof MethodRootNode root && root.readsFrameAfterCode()) {
      BytecodeOSRNode.super.restoreParentFrame(osrFrame, parentFrame);
    }
  }

  @Override
  public @Nullable Object getOSRMetadata() {
    return osrMetadata;
  }

  @Override
  public void setOSRMetadata(Object metadata) {
    osrMetadata = metadata;
  }
}
