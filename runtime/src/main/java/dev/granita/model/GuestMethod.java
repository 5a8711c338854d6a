package dev.granita.model;

import com.oracle.truffle.api.Assumption;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.RootCallTarget;
import dev.granita.classfile.ExceptionHandler;
import dev.granita.classfile.Signature;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.MethodModel;
import java.lang.classfile.attribute.LineNumberInfo;
import java.lang.classfile.attribute.LineNumberTableAttribute;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * A method, a constructor or a static initializer. Its call target takes the current {@link
 * Execution}, then the receiver if there is one, then the parameters.
 */
public final class GuestMethod extends GuestMember {
  private static final AtomicInteger HASHES = new AtomicInteger();

  /** The key in dispatch tables. Consecutive numbers collide least. */
  final int hash = HASHES.getAndIncrement();

  @Nullable GuestMethod nextOverload;

  private final MethodModel model;
  private @Nullable Signature signature;
  private volatile @Nullable RootCallTarget callTarget;
  private @Nullable Assumption notOverridden;
  private @Nullable Boolean isHidden;

  GuestMethod(InstanceClass owner, MethodModel model, int index) {
    super(owner, model.methodName(), model.methodType(), model.flags().flagsMask(), index);
    this.model = model;
  }

  @Override
  public MethodModel model() {
    return model;
  }

  public Signature signature() {
    Signature known = signature;
    if (known == null) {
      signature = known = Signature.parse(descriptor());
    }
    return known;
  }

  /** The method as error messages show it: {@code void a.B.m(int)}. */
  public String describe() {
    return signature().describe(toString());
  }

  public boolean isNative() {
    return (accessFlags() & ClassFile.ACC_NATIVE) != 0;
  }

  public boolean isAbstract() {
    return (accessFlags() & ClassFile.ACC_ABSTRACT) != 0;
  }

  public boolean isSynchronized() {
    return (accessFlags() & ClassFile.ACC_SYNCHRONIZED) != 0;
  }

  public boolean isConstructor() {
    return name().equals("<init>");
  }

  /** Whether this can override another method, or be overridden. */
  public boolean isVirtual() {
    return !isStatic() && !isPrivate() && name().charAt(0) != '<';
  }

  /** Whether a call always reaches this very method, whatever the receiver's class. */
  public boolean isStaticallyBound() {
    return !isVirtual() || isFinal() || owner().isFinal();
  }

  /** See JVMS 2.9.3. */
  public boolean isSignaturePolymorphic() {
    return isNative()
        && (accessFlags() & ClassFile.ACC_VARARGS) != 0
        && (owner().isBootClass("java/lang/invoke/MethodHandle")
            || owner().isBootClass("java/lang/invoke/VarHandle"));
  }

  /** Whether stack traces leave this method's frames out. */
  public boolean isHidden() {
    Boolean known = isHidden;
    if (known == null) {
      isHidden =
          known =
              owner().isHidden()
                  || isSignaturePolymorphic()
                  || hasVmAnnotation("Ljdk/internal/vm/annotation/Hidden;");
    }
    return known;
  }

  public boolean isCallerSensitive() {
    return hasVmAnnotation("Ljdk/internal/reflect/CallerSensitive;");
  }

  /** Whether this is a step of a method handle's behaviour. */
  public boolean isLambdaForm() {
    return hasVmAnnotation("Ljava/lang/invoke/LambdaForm$Compiled;");
  }

  /** Whether this checks that a memory segment is alive, and then touches it. */
  public boolean isScopedAccess() {
    return hasVmAnnotation("Ljdk/internal/misc/ScopedMemoryAccess$Scoped;");
  }

  public boolean isForceInline() {
    return hasVmAnnotation("Ljdk/internal/vm/annotation/ForceInline;");
  }

  /** The exception table. */
  public List<ExceptionHandler> handlers() {
    return owner().members().handlersOf(this);
  }

  /** The source line of an instruction: -2 in a native method, and -1 if it is not known. */
  public int lineAt(int bci) {
    if (isNative()) {
      return -2;
    }
    LineNumberInfo best = null;
    for (LineNumberTableAttribute table :
        model.code().orElseThrow().findAttributes(Attributes.lineNumberTable())) {
      for (LineNumberInfo entry : table.lineNumbers()) {
        if (entry.startPc() == bci) {
          return entry.lineNumber();
        } else if (entry.startPc() < bci && (best == null || entry.startPc() >= best.startPc())) {
          best = entry;
        }
      }
    }
    return best == null ? -1 : best.lineNumber();
  }

  /** Valid for as long as no loaded class overrides this method. */
  public synchronized Assumption notOverridden() {
    if (notOverridden == null) {
      StoredClass stored = owner().stored();
      notOverridden =
          stored != null && stored.isOverridden(this)
              ? Assumption.NEVER_VALID
              : Assumption.create("not overridden");
    }
    return notOverridden;
  }

  public synchronized void markOverridden() {
    if (notOverridden != null && notOverridden.isValid()) {
      notOverridden.invalidate();
    }
    notOverridden = Assumption.NEVER_VALID;
  }

  /** The code, which is translated at the first request. */
  public RootCallTarget callTarget() {
    RootCallTarget known = callTarget;
    return known != null ? known : translate();
  }

  @TruffleBoundary
  private RootCallTarget translate() {
    RootCallTarget made = owner().loader().linker().newCallTarget(this);
    synchronized (this) {
      RootCallTarget raced = callTarget;
      if (raced != null) {
        return raced;
      }
      callTarget = made;
      return made;
    }
  }

  /** Calls this very method from the VM. A static method's class is initialized first. */
  @TruffleBoundary
  public @Nullable Object invoke(@Nullable Object... arguments) {
    if (isStatic()) {
      owner().initialize();
    }
    return Execution.current().call(callTarget(), arguments);
  }

  /** Calls from the VM the method that this one selects for the receiver, which comes first. */
  @TruffleBoundary
  public @Nullable Object invokeVirtual(@Nullable Object... arguments) {
    if (arguments[0] == null) {
      throw Throw.nullPointer();
    }
    return (arguments[0] instanceof GuestObject receiver
            ? receiver.guestClass().dispatchTable().select(this)
            : this)
        .invoke(arguments);
  }
}
