package dev.granita.tool;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.instrumentation.StandardTags;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnknownIdentifierException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import dev.granita.classfile.ExceptionHandler;
import dev.granita.interop.NamedValues;
import dev.granita.link.ToolWatch;
import dev.granita.model.GuestMethod;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.thread.Carrier;
import dev.granita.thread.GuestStack;
import dev.granita.thread.StackFrame;
import java.lang.classfile.constantpool.ClassEntry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * The exception that each thread is throwing, as tools see it. To a debugger this is also the
 * {@code try} block of every method, which it asks whether the exception will be caught.
 */
@ExportLibrary(InteropLibrary.class)
final class ThrownExceptions extends NamedValues {
  private record InFlight(GuestObject throwable, Throwable shown, boolean isCaught) {}

  private final Map<Thread, InFlight> byThread = Collections.synchronizedMap(new WeakHashMap<>());

  /** A debugger stops once for each host exception, so that must last through a {@code finally}. */
  Throwable inFlight(Tools tools, GuestObject throwable, boolean isCaught) {
    InFlight last = byThread.get(Thread.currentThread());
    Throwable shown =
        last != null && last.throwable == throwable
            ? last.shown
            : tools.jvm.hostInterface().inspection().showThrown(throwable);
    byThread.put(Thread.currentThread(), new InFlight(throwable, shown, isCaught));
    return shown;
  }

  void forget() {
    byThread.remove(Thread.currentThread());
  }

  @Override
  protected List<String> names() {
    return List.of();
  }

  @Override
  protected Object read(String name) {
    throw new IllegalArgumentException(name);
  }

  @Override
  protected String display(boolean mayRunCode) {
    return "try";
  }

  @ExportMessage
  boolean isMemberInvocable(String member) {
    return member.equals(StandardTags.TryBlockTag.CATCHES);
  }

  @ExportMessage
  @TruffleBoundary
  Object invokeMember(String member, Object[] arguments) throws UnknownIdentifierException {
    if (!isMemberInvocable(member)) {
      throw UnknownIdentifierException.create(member);
    }
    InFlight current = byThread.get(Thread.currentThread());
    if (current == null || current.isCaught) {
      return current != null;
    }
    List<StackFrame> frames = new ArrayList<>();
    GuestStack.walk(Carrier.current().thread(), null, frames::add);
    return frames.stream().skip(1).anyMatch(frame -> catches(frame, current.throwable));
  }

  /** The JDK's handlers do not count: it catches all that ends a thread or a reflective call. */
  private static boolean catches(StackFrame frame, GuestObject throwable) {
    GuestMethod method = frame.method();
    if (frame.bci() < 0 || ToolWatch.isOfJdk(method.owner())) {
      return false;
    }
    for (ExceptionHandler handler : method.handlers()) {
      boolean covers = handler.start() <= frame.bci() && frame.bci() < handler.end();
      if (covers && handler.catchType() != 0 && isNamedBy(throwable, method, handler.catchType())) {
        return true;
      }
    }
    return false;
  }

  /** Compares names, since resolving the type could run a class loader. */
  private static boolean isNamedBy(GuestObject throwable, GuestMethod method, int index) {
    ClassEntry named = method.owner().model().constantPool().entryByIndex(index, ClassEntry.class);
    InstanceClass type = throwable.guestClass();
    while (type != null && !named.name().equalsString(type.name())) {
      type = type.superclass();
    }
    return type != null;
  }
}
