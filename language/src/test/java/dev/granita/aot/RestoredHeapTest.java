package dev.granita.aot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.oracle.truffle.api.TruffleLanguage.ContextReference;
import dev.granita.base.GranitaLanguage;
import dev.granita.model.Allocation;
import dev.granita.model.GuestObject;
import dev.granita.model.PeeredObject;
import dev.granita.thread.Carrier;
import dev.granita.vm.Jvm;
import java.lang.classfile.instruction.InvokeInstruction;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.graalvm.polyglot.Context;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A restored heap must say what a booted one says, in a run unlike the one that made the snapshot.
 */
class RestoredHeapTest {
  private static final ContextReference<Jvm> JVM = ContextReference.create(GranitaLanguage.class);

  private static final Map<String, String> ODD_PROPERTIES =
      Map.of(
          "file.encoding", "ISO-8859-1",
          "java.io.tmpdir", "/",
          "java.library.path", "/odd/libraries",
          "odd", "value",
          "stdout.encoding", "UTF-16",
          "sun.nio.MaxDirectMemorySize", "12345678",
          "user.country", "CH",
          "user.home", "/odd/home",
          "user.language", "de",
          "user.name", "oddity");

  /** What differs between any two boots, and caches that fill again. */
  private static final Set<String> IGNORED =
      Set.of(
          "java.lang.Class.reflectionData",
          "java.lang.Enum.hash",
          "java.lang.Thread.threadLocals",
          "java.lang.ref.ReferenceQueue.head",
          "java.lang.ref.ReferenceQueue.queueLength",
          "java.util.HashMap$Node.hash",
          "java.util.ImmutableCollections.REVERSE",
          "java.util.ImmutableCollections.SALT32L",
          "java.util.HashMap.entrySet",
          "java.util.WeakHashMap$Entry.hash",
          "jdk.internal.util.WeakReferenceKey.hashcode",
          "sun.util.calendar.ZoneInfoFile.CURRT",
          "java.util.concurrent.ConcurrentHashMap$Node.hash");

  @TempDir static Path folder;

  private static Context open(String mode) {
    Context.Builder builder =
        Context.newBuilder("granita")
            .allowAllAccess(true)
            .currentWorkingDirectory(folder)
            .option("engine.WarnInterpreterOnly", "false")
            .option("granita.Classpath", folder.toString())
            .option("granita.AOTFolder", folder.toString())
            .option("granita.AOTMode", mode);
    ODD_PROPERTIES.forEach((name, value) -> builder.option("granita.Properties." + name, value));
    Context context = builder.build();
    context.getBindings("granita").getMember("java.lang.Object");
    context.enter();
    return context;
  }

  private static Jvm afterWarmUp() {
    Jvm jvm = JVM.get(null);
    Carrier carrier = jvm.threads().attach();
    return carrier.enter(
        () -> {
          jvm.threads().construct(carrier.thread(), "warm-up");
          WarmUpRun.run(jvm);
          return jvm;
        });
  }

  private static List<String> initializedInSnapshot(Jvm jvm) {
    return new TreeSet<>(jvm.classes().bootLoader().loadedNames())
        .stream()
            .filter(name -> jvm.classes().bootClass(name).initialization().isComplete())
            .toList();
  }

  @Test
  void hasTheValuesOfAColdBoot() {
    List<String> classes;
    Set<String> restored;
    try (Context context = open("on")) {
      classes = initializedInSnapshot(JVM.get(null));
      restored = HeapFacts.of(afterWarmUp(), classes, IGNORED);
      context.leave();
    }
    Set<String> booted;
    try (Context context = open("off")) {
      booted = HeapFacts.of(afterWarmUp(), classes, IGNORED);
      context.leave();
    }
    assertTrue(booted.contains("java.io.UnixFileSystem.userDir=" + folder));
    assertEquals(
        "", differences(booted, restored, "booted") + differences(restored, booted, "restored"));
  }

  private static String differences(Set<String> these, Set<String> others, String label) {
    StringBuilder lines = new StringBuilder();
    these.stream()
        .filter(fact -> !others.contains(fact))
        .forEach(
            fact ->
                lines.append(
                    "\nonly " + label + ": " + fact.substring(0, Math.min(200, fact.length()))));
    return lines.toString();
  }

  /** Each of these would fix something of the run at the time of its initializer. */
  @Test
  void leavesTheClassesThatKnowTheRunUninitialized() {
    try (Context context = open("on")) {
      List<String> initialized = initializedInSnapshot(JVM.get(null));
      context.leave();
      for (String name :
          List.of(
              "java/io/Console",
              "java/lang/ProcessEnvironment",
              "java/lang/VirtualThread",
              "java/nio/Bits",
              "java/security/SecureRandom",
              "java/time/Clock",
              "java/time/zone/ZoneRulesProvider",
              "java/util/Random",
              "java/util/concurrent/ForkJoinPool",
              "java/util/concurrent/ThreadLocalRandom",
              "jdk/internal/misc/PreviewFeatures",
              "sun/nio/fs/DefaultFileSystemProvider")) {
        assertFalse(initialized.contains(name), name);
      }
    }
  }

  /** One process cannot vary its machine, so this reads the initializers. */
  @Test
  void accountsForEveryInitializerThatAsksTheMachine() {
    Set<String> questions =
        Set.of("availableProcessors", "currentTimeMillis", "getenv", "maxMemory", "nanoTime");
    Set<String> askers = new TreeSet<>();
    try (Context context = open("on")) {
      Jvm jvm = JVM.get(null);
      for (String name : initializedInSnapshot(jvm)) {
        if (jvm.classes().bootClass(name).members().methods().stream()
            .filter(method -> Set.of("<clinit>", "runtimeSetup").contains(method.name()))
            .flatMap(method -> method.model().code().orElseThrow().elementStream())
            .anyMatch(
                element ->
                    element instanceof InvokeInstruction call
                        && questions.contains(call.name().stringValue()))) {
          askers.add(name);
        }
      }
      context.leave();
    }
    assertEquals(
        Set.of(
            "java/util/ImmutableCollections",
            "java/util/concurrent/ConcurrentHashMap",
            "sun/util/calendar/ZoneInfoFile"),
        askers);
  }

  @Test
  void theWriterRefusesAPeerThatItDoesNotKnow() {
    try (Context context = open("on")) {
      Jvm jvm = JVM.get(null);
      jvm.classes().identityHashes().startRecording();
      GuestObject object = Allocation.newInstance(jvm.classes().bootClass("java/lang/Throwable"));
      PeeredObject.setPeer(object, List.class);
      ObjectWriter writer = new ObjectWriter(new Draft(jvm));
      context.leave();
      assertEquals(
          "a snapshot cannot hold the peer java.lang.Class",
          assertThrows(UnusableCacheException.class, () -> writer.write(object)).getMessage());
    }
  }
}
