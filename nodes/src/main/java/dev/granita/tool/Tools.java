package dev.granita.tool;

import com.oracle.truffle.api.instrumentation.AllocationReporter;
import com.oracle.truffle.api.interop.UnsupportedTypeException;
import com.oracle.truffle.api.nodes.RootNode;
import dev.granita.base.ToolOptions;
import dev.granita.classfile.Kind;
import dev.granita.control.BytecodePoint;
import dev.granita.control.MethodCodeNode;
import dev.granita.link.ToolWatch;
import dev.granita.model.GuestMethod;
import dev.granita.model.InstanceClass;
import dev.granita.source.SourceFiles;
import dev.granita.vm.Jvm;
import org.jspecify.annotations.Nullable;

/** What one context's methods share in dealing with tools. */
public final class Tools {
  /** Makes the watched translations. */
  public interface WatchedTranslation {
    /** From the method's beginning, or from where a frozen frame goes on. */
    MethodCodeNode translateWatched(Outline outline, @Nullable BytecodePoint start);
  }

  final Jvm jvm;
  final WatchedTranslation translation;
  final AllocationReporter allocations;
  final boolean putsPackageLast;
  private final boolean showsJdk;
  private final boolean isDebuggable;
  private @Nullable SourceFiles sources;
  private @Nullable ThrownExceptions exceptions;

  public Tools(Jvm jvm, WatchedTranslation translation) {
    this.jvm = jvm;
    this.translation = translation;
    showsJdk = jvm.env().getOptions().get(ToolOptions.SHOW_JDK);
    putsPackageLast = jvm.env().getOptions().get(ToolOptions.PACKAGE_LAST);
    isDebuggable = jvm.env().getOptions().get(ToolOptions.DEBUGGABLE);
    allocations = jvm.env().lookup(AllocationReporter.class);
    AllocationReports.connect(jvm, allocations);
    if (isDebuggable) {
      noteTool(ToolWatch.Interest.EVENTS);
    }
  }

  /** The root for a method's plain translation, or for that of a thawed frame. */
  public RootNode newRoot(MethodCodeNode code, boolean isThawed) {
    if (isThawed) {
      return new ThawedRootNode(this, code);
    }
    EntryRootNode root = new EntryRootNode(this, code);
    if (isDebuggable && !isInternal(code.method())) {
      root.watch();
    }
    return root;
  }

  boolean isInternal(GuestMethod method) {
    return (!showsJdk && ToolWatch.isOfJdk(method.owner())) || ToolWatch.isInvisible(method);
  }

  /** Stops the inlining of all that is not internal. */
  void noteTool(ToolWatch.Interest interest) {
    jvm.toolWatch().watch(interest, showsJdk);
  }

  synchronized SourceFiles sources() {
    if (sources == null) {
      sources = new SourceFiles(jvm);
    }
    return sources;
  }

  synchronized ThrownExceptions exceptions() {
    if (exceptions == null) {
      exceptions = new ThrownExceptions();
    }
    return exceptions;
  }

  /** A guest value, boxed as in a call, for a tool. */
  Object show(Kind kind, @Nullable Object value) {
    return jvm.hostInterface().inspection().show(kind, value);
  }

  /** A tool's value, as a guest value of a type that the given class names. */
  @Nullable Object toGuest(InstanceClass user, String descriptor, Object value)
      throws UnsupportedTypeException {
    return jvm.hostInterface().inspection().toGuest(user, descriptor, value);
  }
}
