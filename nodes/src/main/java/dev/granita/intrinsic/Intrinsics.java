package dev.granita.intrinsic;

import dev.granita.call.CalleeNode;
import dev.granita.call.InvokeLinker;
import dev.granita.classfile.GuestApi;
import dev.granita.model.GuestMethod;
import dev.granita.vm.Jvm;
import org.jspecify.annotations.Nullable;

/** Says which methods of the boot loader run as nodes, and makes the nodes. */
public final class Intrinsics {
  private Intrinsics() {}

  public static @Nullable CalleeNode create(Jvm jvm, InvokeLinker linker, GuestMethod method) {
    String name = method.name();
    return switch (method.owner().name()) {
      case "java/lang/Object" ->
          switch (name) {
            case "getClass" -> GetClassNodeGen.create(method, jvm.classes());
            case "hashCode" -> new IdentityHashNode(method, jvm.classes().identityHashes());
            case "clone" -> CloneNodeGen.create(method);
            default -> null;
          };
      case "java/lang/System" ->
          switch (name) {
            case "arraycopy" -> ArrayCopyNodeGen.create(method);
            case "identityHashCode" -> new IdentityHashNode(method, jvm.classes().identityHashes());
            default -> null;
          };
      case "java/lang/Class" -> name.equals("isInstance") ? IsInstanceNodeGen.create(method) : null;
      case "java/lang/invoke/MethodHandle" ->
          switch (name) {
            case "invokeBasic" -> new InvokeBasicNode(method, jvm.classes(), linker);
            case "linkToStatic", "linkToSpecial", "linkToVirtual", "linkToInterface" ->
                new LinkToNode(method, jvm.classes(), linker);
            default -> null;
          };
      case "jdk/internal/reflect/DirectMethodHandleAccessor",
          "jdk/internal/reflect/DirectConstructorHandleAccessor" ->
          name.equals("invokeImpl")
              ? ReflectiveCallNodeGen.create(method, jvm.classes(), linker)
              : null;
      case "jdk/internal/reflect/Reflection" ->
          name.equals("getCallerClass") ? new CallerClassNode(method) : null;
      case "jdk/internal/vm/Continuation" ->
          switch (name) {
            case "enterSpecial" -> new EnterContinuationNode(method, jvm.classes(), jvm.monitors());
            case "doYield" -> new YieldContinuationNode(method);
            default -> null;
          };
      case GuestApi.CONTINUATION ->
          switch (name) {
            case "enter" -> new ResumeNode(method);
            case "suspend" -> new SuspendNode(method);
            default -> null;
          };
      case "jdk/internal/misc/Unsafe" -> UnsafeIntrinsics.create(jvm, method);
      default -> null;
    };
  }
}
