package dev.granita.aot;

import dev.granita.model.Allocation;
import dev.granita.model.GuestLoader;
import dev.granita.model.GuestMethod;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.PeeredObject;
import dev.granita.model.Slot;
import dev.granita.thread.GuestThread;
import dev.granita.vm.Jvm;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a booted JDK knows of its own run. A snapshot leaves that out, and a restore has the JDK's
 * own code work it out again. No node has folded any of these fields by then.
 */
final class RunState {
  /** The classes that a snapshot leaves uninitialized, by the starts of their names. */
  private static final List<String> INITIALIZED_ANEW =
      List.of(
          "java/io/FileSystem$CurrentWorkingDirectoryHolder",
          "java/nio/Bits",
          "java/nio/file/",
          "java/util/Arrays$LegacyMergeSort",
          "jdk/internal/jimage/",
          "jdk/internal/loader/NativeLibraries$LibraryPaths",
          "jdk/internal/module/SystemModuleFinders$SystemImage",
          "jdk/internal/util/StaticProperty",
          "sun/launcher/",
          "sun/nio/fs/");

  private static final List<Integer> TERMINATING_SIGNALS = List.of(1, 2, 15);
  private static final long JAVA_SIGNAL_HANDLER = 2;

  private final Jvm jvm;
  private final InstanceClass system;
  private final InstanceClass vm;

  RunState(Jvm jvm) {
    this.jvm = jvm;
    system = boot("java/lang/System");
    vm = boot("jdk/internal/misc/VM");
  }

  static boolean staysInitialized(InstanceClass type) {
    return type.initialization().isComplete() && mayHaveInstances(type);
  }

  static boolean mayHaveInstances(InstanceClass type) {
    return INITIALIZED_ANEW.stream().noneMatch(type.name()::startsWith);
  }

  /** It is a soft cache, and its accessors have peers. */
  static void dropReflectionData(GuestObject classObject) {
    classObject.guestClass().slot("reflectionData").setObject(classObject, null);
  }

  /** Takes the state out of a VM that is about to be written. It can run no more. */
  void erase(GuestThread main) {
    system.slot("props").setObject(null, null);
    vm.slot("savedProps").setObject(null, null);
    vm.slot("directMemory").setLong(null, 0);
    boot("jdk/internal/util/SystemProps").slot("customTmpdir").setObject(null, null);
    boot("java/nio/charset/Charset").slot("defaultCharset").setObject(null, null);
    boot("java/util/Locale").slot("defaultDisplayLocale").setObject(null, null);
    boot("java/util/Locale").slot("defaultFormatLocale").setObject(null, null);
    boot("sun/util/calendar/ZoneInfoFile").slot("CURRT").setLong(null, 0);
    setClassPath(null);
    boot("java/lang/Thread").slot("threadLocals").setObject(main.object(), null);

    GuestObject spare = jvm.threads().spareOutOfMemory();
    PeeredObject.setPeer(spare, null);
    boot("java/lang/Throwable").slot("backtrace").setObject(spare, null);
    boot("java/lang/Throwable").slot("depth").setInt(spare, 0);
  }

  void apply(InitialProperties properties) {
    boot("java/util/concurrent/ConcurrentHashMap")
        .slot("NCPU")
        .setInt(null, Runtime.getRuntime().availableProcessors());
    boot("sun/util/calendar/ZoneInfoFile")
        .slot("CURRT")
        .setLong(null, System.currentTimeMillis() / 1000);
    applySalt();
    properties.install();
    applyDirectory();
    applyEncoding("out", properties.get("stdout.encoding"));
    applyEncoding("err", properties.get("stderr.encoding"));
    system.slot("initialErr").setObject(null, system.slot("err").getObject(null));
    applyLocale();
    GuestMethod handle = boot("jdk/internal/misc/Signal").method("handle0", "(IJ)J");
    for (int signal : TERMINATING_SIGNALS) {
      handle.invoke(signal, JAVA_SIGNAL_HANDLER);
    }
    String classPath = jvm.settings().properties().getOrDefault("java.class.path", "");
    setClassPath(
        Allocation.construct(
            boot("jdk/internal/loader/URLClassPath"),
            "(Ljava/lang/String;Z)V",
            jvm.strings().toGuest(classPath),
            0));
    applyModuleGrants();
    String temporary = jvm.settings().properties().get("java.io.tmpdir");
    if (temporary != null) {
      // The last phase warns if the folder is missing.
      boot("jdk/internal/util/SystemProps")
          .slot("customTmpdir")
          .setObject(null, jvm.strings().toGuest(temporary));
      boot("java/lang/ClassLoader").slot("scl").setObject(null, null);
      vm.slot("initLevel").setInt(null, 2);
      system.method("initPhase3", "()V").invoke();
    }
  }

  /** The salt decides the order in which {@code Set.of} iterates, and not where it keeps things. */
  private void applySalt() {
    InstanceClass collections = boot("java/util/ImmutableCollections");
    long salt = Integer.toUnsignedLong((int) ((0x243F_6A88_85A3_08D3L * System.nanoTime()) >> 16));
    collections.slot("SALT32L").setLong(null, salt);
    collections.slot("REVERSE").setBoolean(null, (salt & 1) == 0);
  }

  private void applyDirectory() {
    Object directory = staticProperties().slot("USER_DIR").getObject(null);
    boot("java/io/UnixFileSystem")
        .slot("userDir")
        .setObject(boot("java/io/File").slot("FS").getObject(null), directory);
  }

  private InstanceClass staticProperties() {
    return boot("jdk/internal/util/StaticProperty").initialize();
  }

  /** Keeps the snapshot's stream if it has the right encoding. */
  private void applyEncoding(String streamName, String encoding) {
    Object stream = system.slot(streamName).getObject(null);

    if (!isNameOf(boot("java/io/PrintStream").slot("charset").getNonNull(stream), encoding)) {
      Slot inner = boot("java/io/FilterOutputStream").slot("out");
      Object file = inner.getObject(inner.getObject(stream));
      system
          .slot(streamName)
          .setObject(
              null,
              system
                  .method(
                      "newPrintStream",
                      "(Ljava/io/OutputStream;Ljava/lang/String;)Ljava/io/PrintStream;")
                  .invoke(file, jvm.strings().toGuest(encoding)));
    }
  }

  private boolean isNameOf(Object charset, String name) {
    InstanceClass type = boot("java/nio/charset/Charset");
    List<Object> names =
        new ArrayList<>(Arrays.asList((Object[]) type.slot("aliases").getNonNull(charset)));
    names.addFirst(type.slot("name").getNonNull(charset));
    for (Object each : names) {
      if (jvm.strings().toHost((GuestObject) each).equals(name)) {
        return true;
      }
    }
    return false;
  }

  private void applyLocale() {
    InstanceClass properties = staticProperties();
    StringBuilder tag = new StringBuilder();
    for (String part : List.of("LANGUAGE", "SCRIPT", "COUNTRY", "VARIANT", "EXTENSIONS")) {
      tag.append(
              jvm.strings().toHost((GuestObject) properties.slot("USER_" + part).getNonNull(null)))
          .append('-');
    }
    if (!tag.toString().equals("en-----")) {
      InstanceClass locale = boot("java/util/Locale");
      locale
          .slot("defaultLocale")
          .setObject(null, locale.method("initDefault", "()Ljava/util/Locale;").invoke());
    }
  }

  private void setClassPath(@Nullable GuestObject path) {
    GuestLoader application = BuiltInLoaders.of(jvm.classes()).get(BuiltInLoaders.APPLICATION);
    boot("jdk/internal/loader/BuiltinClassLoader")
        .slot("ucp")
        .setObject(application.object(), path);
  }

  /** {@code --add-reads}, {@code --add-exports}, {@code --add-opens} and native access. */
  private void applyModuleGrants() {
    for (String property : jvm.settings().properties().keySet()) {
      if (BootProperties.grantsToModule(property)) {
        InstanceClass bootstrap = boot("jdk/internal/module/ModuleBootstrap");
        Object layer = system.slot("bootLayer").getObject(null);
        bootstrap.method("addExtraReads", "(Ljava/lang/ModuleLayer;)V").invoke(layer);
        bootstrap.method("addExtraExportsAndOpens", "(Ljava/lang/ModuleLayer;)V").invoke(layer);
        Object trusted = bootstrap.method("decodeEnableNativeAccess", "()Ljava/util/Set;").invoke();
        bootstrap.slot("USER_NATIVE_ACCESS_MODULES").setObject(null, trusted);
        bootstrap
            .method("addEnableNativeAccess", "(Ljava/lang/ModuleLayer;Ljava/util/Set;Z)V")
            .invoke(layer, trusted, 1);
        return;
      }
    }
  }

  private InstanceClass boot(String name) {
    return jvm.classes().bootClass(name);
  }
}
