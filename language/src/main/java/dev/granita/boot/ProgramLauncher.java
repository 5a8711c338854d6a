package dev.granita.boot;

import com.oracle.truffle.api.TruffleSafepoint;
import dev.granita.base.StartupException;
import dev.granita.classfile.GuestApi;
import dev.granita.interop.LaunchFunction;
import dev.granita.interop.LaunchMode;
import dev.granita.link.MemberLookup;
import dev.granita.model.Allocation;
import dev.granita.model.GuestException;
import dev.granita.model.GuestMethod;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.thread.Carrier;
import dev.granita.thread.GuestThread;
import dev.granita.vm.Jvm;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** The life of a VM, as the {@code java} command leads it: boot, main, and shutdown. */
final class ProgramLauncher implements LaunchFunction.Launcher {
  // LauncherHelper's modes.
  private static final int LM_CLASS = 1;
  private static final int LM_JAR = 2;
  private static final int LM_MODULE = 3;

  private static final int FAILURE = 1;
  private static final String SOURCE_LAUNCHER = "/com.sun.tools.javac.launcher.SourceLauncher";

  private final Jvm jvm;
  private final Admission admission;
  private final AtomicBoolean hasLaunched = new AtomicBoolean();

  ProgramLauncher(Jvm jvm, Admission admission) {
    this.admission = admission;
    this.jvm = jvm;
  }

  /** The caller's stack may be of any size, so main gets a host thread of its own. */
  @Override
  public int launch(LaunchMode mode, String what, List<String> arguments) {
    if (hasLaunched.getAndSet(true)) {
      throw new StartupException("a context runs only one program");
    } else if (!jvm.env().isCreateThreadAllowed()) {
      return live(mode, what, arguments);
    }
    FutureTask<Integer> program = new FutureTask<>(() -> live(mode, what, arguments));
    Thread host;
    try {
      host = jvm.threads().hosts().start("main", program);
    } catch (IllegalStateException e) {
      throw new StartupException("cannot start the main thread: " + e.getMessage());
    }
    TruffleSafepoint.setBlockedThreadInterruptible(null, Thread::join, host);
    if (program.state() == Future.State.SUCCESS) {
      return program.resultNow();
    }
    Throwable failure = program.exceptionNow();
    if (failure instanceof Error error) {
      throw error;
    }
    throw (RuntimeException) failure;
  }

  private int live(LaunchMode mode, String what, List<String> arguments) {
    Carrier main = admission.admit("main");
    if (main == null) {
      return FAILURE;
    }
    int status =
        main.enterFromHost(
            () -> {
              int result = carryOut(main.thread(), mode, what, arguments);
              jvm.threads().detach(main.thread());
              return result;
            });
    Carrier destroyer = jvm.threads().attach();
    destroyer.enterFromHost(
        () -> {
          jvm.threads().construct(destroyer.thread(), "DestroyJavaVM");
          jvm.threads().census().awaitOtherNonDaemons(destroyer.thread());

          return jvm.classes().bootClass("java/lang/Shutdown").method("shutdown", "()V").invoke();
        });
    admission.finishTraining();
    return status;
  }

  private int carryOut(GuestThread thread, LaunchMode mode, String what, List<String> arguments) {
    try {
      InstanceClass helper = jvm.classes().bootClass("sun/launcher/LauncherHelper").initialize();
      GuestObject subject = jvm.strings().toGuest(what);
      switch (mode) {
        case CLASS -> runMain(helper, LM_CLASS, subject, arguments);
        case JAR -> runMain(helper, LM_JAR, subject, arguments);
        case MODULE -> {
          if (what.endsWith(SOURCE_LAUNCHER)) {
            showApiToJavac();
          }
          runMain(helper, LM_MODULE, subject, arguments);
        }
        case LIST_MODULES -> helper.method("listModules", "()V").invoke();
        case DESCRIBE_MODULE ->
            helper.method("describeModule", "(Ljava/lang/String;)V").invoke(subject);
        case SHOW_SETTINGS ->
            helper
                .method("showSettings", "(ZLjava/lang/String;JJJ)V")
                .invoke(1, subject, 0L, 0L, jvm.settings().stackBytes());
        case BOOT -> {}
      }
      return 0;
    } catch (GuestException e) {
      jvm.threads().reportUncaught(thread, e);
      return FAILURE;
    }
  }

  /** The compiler prefers this property to {@code java.class.path}, which stays as it was given. */
  private void showApiToJavac() {
    String path = jvm.settings().properties().getOrDefault("java.class.path", "");
    try {
      path += File.pathSeparator + GuestApi.location();
    } catch (IOException e) {
      throw new StartupException("cannot find Granita's library for programs: " + e.getMessage());
    }
    jvm.classes()
        .bootClass("java/lang/System")
        .method("setProperty", "(Ljava/lang/String;Ljava/lang/String;)Ljava/lang/String;")
        .invoke(jvm.strings().toGuest("env.class.path"), jvm.strings().toGuest(path));
  }

  private void runMain(
      InstanceClass helper, int helperMode, GuestObject what, List<String> arguments) {
    Object loaded =
        helper
            .method("checkAndLoadMain", "(ZILjava/lang/String;)Ljava/lang/Class;")
            .invoke(1, helperMode, what);
    if (jvm.settings().flags().dryRun()) {
      return;
    }
    InstanceClass mainClass =
        (InstanceClass) jvm.classes().fromClassObject((GuestObject) Objects.requireNonNull(loaded));
    invokeMain(
        mainClass.initialize(),
        helper.slot("isStaticMain").getBoolean(null),
        helper.slot("noArgMain").getBoolean(null) ? null : arguments);
  }

  private void invokeMain(
      InstanceClass mainClass, boolean isStatic, @Nullable List<String> arguments) {
    GuestMethod main =
        MemberLookup.method(
            mainClass, "main", arguments == null ? "()V" : "([Ljava/lang/String;)V");
    List<Object> operands = new ArrayList<>();
    if (!isStatic) {
      operands.add(Allocation.construct(mainClass, "()V"));
    }
    if (arguments != null) {
      List<GuestObject> strings = new ArrayList<>();
      for (String argument : arguments) {
        strings.add(jvm.strings().toGuest(argument));
      }
      operands.add(Allocation.arrayOf(jvm.classes().bootClass("java/lang/String"), strings));
    }
    main.invoke(operands.toArray());
  }
}
