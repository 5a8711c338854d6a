package dev.granita.natives.trace;

import dev.granita.model.GuestMethod;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.PeeredObject;
import dev.granita.model.Throw;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.thread.ContinuationStack;
import dev.granita.thread.GuestStack;
import dev.granita.thread.StackFrame;
import dev.granita.vm.Jvm;
import java.util.ArrayDeque;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A walk records the stack when it begins, and hands the frames out in batches. */
@Natives(StackWalkerNatives.WALKER)
final class StackWalkerNatives {
  static final String WALKER = "java/lang/StackStreamFactory$AbstractStackWalker";
  static final int SHOW_HIDDEN_FRAMES = 0x20;
  static final int FILL_LIVE_STACK_FRAMES = 0x100;

  private final InstanceClass walkerClass;
  private final GuestMethod doStackWalk;
  private final FrameInfos infos;
  private final AtomicLong anchors = new AtomicLong();
  private final Map<Long, Queue<StackFrame>> openWalks = new ConcurrentHashMap<>();

  StackWalkerNatives(Jvm jvm) {
    walkerClass = jvm.classes().bootClass(WALKER);
    doStackWalk = walkerClass.method("doStackWalk", "(JIIII)Ljava/lang/Object;");
    infos = new FrameInfos(jvm.classes());
  }

  @Native
  @Nullable Object callStackWalk(
      GuestObject walker,
      int mode,
      int skip,
      @Nullable Object scope,
      @Nullable Object continuation,
      int bufferSize,
      int start,
      Object[] buffer) {
    if ((mode & FILL_LIVE_STACK_FRAMES) != 0) {
      throw Throw.of(
          "java/lang/UnsupportedOperationException",
          "a stack walk cannot show locals and operands");
    }
    Queue<StackFrame> frames = new ArrayDeque<>();
    boolean showsHidden = (mode & SHOW_HIDDEN_FRAMES) != 0;
    Predicate<StackFrame> collector =
        frame -> {
          boolean isOwn = frames.isEmpty() && implementsWalk(frame.method().owner());
          if (!isOwn && (showsHidden || !frame.method().isHidden())) {
            frames.add(frame);
          }
          return true;
        };
    if (continuation == null) {
      GuestStack.walkScope(scope, collector);
    } else {
      walkUnmounted(continuation, scope, collector);
    }
    for (int i = 0; i < skip; i++) {
      frames.poll();
    }
    long anchor = anchors.incrementAndGet();
    openWalks.put(anchor, frames);
    try {
      int count = fill(frames, buffer, start, bufferSize);
      return doStackWalk.invoke(walker, anchor, skip, count, start, start + count);
    } finally {
      openWalks.remove(anchor);
    }
  }

  /** Walks a continuation, and those that it is nested in, up to the given scope. */
  private void walkUnmounted(
      Object innermost, @Nullable Object scope, Predicate<StackFrame> collector) {
    InstanceClass type = walkerClass.loader().linker().bootClass("jdk/internal/vm/Continuation");
    Object each = innermost;
    while (each != null) {
      Object chunk = type.slot("tail").getObject(each);
      if (chunk != null && PeeredObject.peerOf(chunk) instanceof ContinuationStack stack) {
        GuestStack.walkFrozen(stack, collector);
      }
      each =
          type.slot("scope").getObject(each) == scope ? null : type.slot("parent").getObject(each);
    }
  }

  /** The walk has the frames of every enclosing continuation already. */
  @Native(leaf = true)
  static void setContinuation(
      Object walker, long anchor, Object frames, @Nullable Object continuation) {}

  private boolean implementsWalk(InstanceClass type) {
    return type.isSubtypeOf(walkerClass) || type.isBootClass("java/lang/StackWalker");
  }

  @Native
  int fetchStackFrames(
      GuestObject walker,
      int mode,
      long anchor,
      int lastCount,
      int bufferSize,
      int start,
      Object[] buffer) {
    Queue<StackFrame> frames = openWalks.get(anchor);
    if (frames == null) {
      throw Throw.internalError("doStackWalk: corrupted buffers");
    }
    return fill(frames, buffer, start, bufferSize);
  }

  private int fill(Queue<StackFrame> frames, Object[] buffer, int start, int end) {
    int count = Math.min(frames.size(), end - start);
    for (int i = 0; i < count; i++) {
      infos.fill(buffer[start + i], frames.remove());
    }
    return count;
  }
}
