package dev.granita.boot;

import dev.granita.base.StartupException;
import dev.granita.model.GuestException;
import dev.granita.model.InstanceClass;
import dev.granita.thread.GuestThread;
import dev.granita.vm.Jvm;
import java.nio.ByteOrder;
import java.util.Objects;

/** Takes the JDK through {@code System.initPhase1} to {@code 3}, in the order that it expects. */
final class JdkBoot {
  private static final int PAGE_BYTES = 4096;

  private final Jvm jvm;

  JdkBoot(Jvm jvm) {
    this.jvm = jvm;
  }

  /**
   * Boots on the main thread, which is attached and has no constructed {@code Thread} yet.
   *
   * @return false if the JDK refused its options, and has said why
   */
  boolean run(GuestThread main) {
    try {
      describeMachine();
      initialize("java/lang/String");
      InstanceClass system = initialize("java/lang/System");
      initialize("java/lang/Class");
      jvm.threads().construct(main, "main");
      initialize("java/lang/Module");
      initialize("java/lang/reflect/Method");
      initialize("java/lang/ref/Finalizer");
      system.method("initPhase1", "()V").invoke();
      initialize("java/lang/invoke/MethodHandleNatives");
      // Loading any class from a file starts the common cleaner, so a snapshot has it too.
      initialize("jdk/internal/ref/CleanerFactory");
      return Objects.equals(system.method("initPhase2", "(ZZ)I").invoke(0, 0), 0) && finish(system);
    } catch (GuestException e) {
      throw new StartupException("the JDK did not start: " + e.getMessage());
    }
  }

  /** The last phase fails for a bad system class loader or for a security manager. */
  private boolean finish(InstanceClass system) {
    try {
      system.method("initPhase3", "()V").invoke();
      return true;
    } catch (GuestException e) {
      Object out = system.slot("out").getNonNull(null);
      initialize("java/io/PrintStream")
          .method("println", "(Ljava/lang/String;)V")
          .invoke(out, jvm.strings().toGuest("Error occurred during initialization of VM"));
      initialize("java/lang/Throwable")
          .method("printStackTrace", "(Ljava/io/PrintStream;)V")
          .invokeVirtual(e.throwable(), out);
      return false;
    }
  }

  private void describeMachine() {
    InstanceClass constants = initialize("jdk/internal/misc/UnsafeConstants");
    constants.slot("ADDRESS_SIZE0").setInt(null, Long.BYTES);
    constants.slot("PAGE_SIZE").setInt(null, PAGE_BYTES);
    constants.slot("BIG_ENDIAN").setBoolean(null, ByteOrder.nativeOrder() == ByteOrder.BIG_ENDIAN);
    constants.slot("UNALIGNED_ACCESS").setBoolean(null, true);
  }

  private InstanceClass initialize(String name) {
    return jvm.classes().bootClass(name).initialize();
  }
}
