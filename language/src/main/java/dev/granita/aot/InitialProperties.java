package dev.granita.aot;

import dev.granita.model.GuestMethod;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.Slot;
import dev.granita.natives.lang.VmProperties;
import dev.granita.vm.Jvm;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Works out the system properties as {@code SystemProps.initProperties} does, in the same order,
 * and gives them to a restored JDK.
 */
final class InitialProperties {
  /** The platform's values that an option can replace, before and after the encodings. */
  private static final List<String> USERS = List.of("user.home", "user.dir", "user.name");

  private static final List<String> OTHERS =
      List.of(
          "stdin.encoding",
          "stdout.encoding",
          "stderr.encoding",
          "os.name",
          "os.arch",
          "os.version",
          "line.separator",
          "file.separator",
          "path.separator",
          "java.io.tmpdir",
          "sun.arch.abi",
          "sun.arch.data.model",
          "sun.os.patch.level",
          "sun.io.unicode.encoding",
          "sun.cpu.isalist",
          "sun.cpu.endian");

  private static final List<String> LOCALE =
      List.of("user.language", "user.script", "user.country", "user.variant");

  /** Those that {@code VersionProps} sets. The snapshot has their values. */
  private static final List<String> VERSIONS =
      List.of(
          "java.version",
          "java.version.date",
          "java.runtime.version",
          "java.runtime.name",
          "java.vendor.version",
          "java.class.version",
          "java.specification.version",
          "java.specification.maintenance.version",
          "java.specification.name",
          "java.specification.vendor",
          "java.vendor",
          "java.vendor.url",
          "java.vendor.url.bug");

  /** Only {@code VM.getSavedProperty} shows these. */
  private static final List<String> HIDDEN =
      List.of(
          "sun.nio.MaxDirectMemorySize", "sun.nio.PageAlignDirectMemory", "sun.java.launcher.diag");

  private final Jvm jvm;
  private final VmProperties source;
  private final Map<String, String> saved;
  private final int expectedCount;

  /** {@code versions} has what {@link #versionsOf} gave. */
  InitialProperties(Jvm jvm, List<String> versions) {
    this.jvm = jvm;
    source = new VmProperties(jvm);
    saved = source.ofVm();
    expectedCount = saved.size() + VmProperties.PLATFORM_KEYS.size();
    addDefaults(USERS);
    String nativeEncoding = Objects.requireNonNull(source.ofPlatform("native.encoding"));
    saved.put("sun.jnu.encoding", Objects.requireNonNull(source.ofPlatform("sun.jnu.encoding")));
    saved.put("native.encoding", nativeEncoding);
    if ("COMPAT".equals(saved.putIfAbsent("file.encoding", "UTF-8"))) {
      saved.put("file.encoding", nativeEncoding);
    }
    addDefaults(OTHERS);
    for (String name : LOCALE) {
      addLocalePart(name);
    }
    for (int i = 0; i < versions.size(); i += 2) {
      saved.put(versions.get(i), versions.get(i + 1));
    }
  }

  /** The names and values, in turn, that describe the version of a booted VM's JDK. */
  static List<String> versionsOf(Jvm jvm) {
    GuestMethod lookUp =
        jvm.classes()
            .bootClass("java/lang/System")
            .method("getProperty", "(Ljava/lang/String;)Ljava/lang/String;");
    List<String> versions = new ArrayList<>();
    for (String name : VERSIONS) {
      if (lookUp.invoke(jvm.strings().toGuest(name)) instanceof GuestObject value) {
        versions.addAll(List.of(name, jvm.strings().toHost(value)));
      }
    }
    return versions;
  }

  private void addDefaults(List<String> names) {
    for (String name : names) {
      String value = source.ofPlatform(name);
      if (value != null) {
        saved.putIfAbsent(name, value);
      }
    }
  }

  private void addLocalePart(String name) {
    if (saved.containsKey(name)) {
      return;
    }
    String display = source.ofPlatform(name + ".display");
    String format = source.ofPlatform(name + ".format");
    if (display != null) {
      saved.put(name, display);
    }
    if (format != null && !format.equals(display)) {
      saved.putIfAbsent(name + ".format", format);
    }
  }

  String get(String name) {
    return saved.getOrDefault(name, "");
  }

  /** Does what {@code System.initPhase1} does with them. */
  void install() {
    StringMaps maps = new StringMaps(jvm);
    InstanceClass vm = jvm.classes().bootClass("jdk/internal/misc/VM");
    Slot level = vm.slot("initLevel");
    int booted = level.getInt(null);
    level.setInt(null, 0);
    vm.method("saveProperties", "(Ljava/util/Map;)V").invoke(maps.hashMap(saved, expectedCount));
    level.setInt(null, booted);

    // The JDK copies them in the order of its hash map, which the host's has too.
    Map<String, String> visible = HashMap.newHashMap(expectedCount);
    visible.putAll(saved);
    for (String name : HIDDEN) {
      visible.remove(name);
    }
    jvm.classes()
        .bootClass("java/lang/System")
        .slot("props")
        .setObject(null, maps.properties(visible, saved.size()));
  }
}
