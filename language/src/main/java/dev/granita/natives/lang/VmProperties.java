package dev.granita.natives.lang;

import dev.granita.vm.Jvm;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the VM tells the JDK at boot. The platform's properties are the host's, which derived them
 * as HotSpot does.
 */
public final class VmProperties {
  /** In the order of the indices in {@code SystemProps.Raw}. */
  public static final List<String> PLATFORM_KEYS =
      List.of(
          "user.country.display",
          "user.language.display",
          "user.script.display",
          "user.variant.display",
          "file.separator",
          "user.country.format",
          "user.language.format",
          "user.script.format",
          "user.variant.format",
          "ftp.nonProxyHosts",
          "ftp.proxyHost",
          "ftp.proxyPort",
          "http.nonProxyHosts",
          "http.proxyHost",
          "http.proxyPort",
          "https.proxyHost",
          "https.proxyPort",
          "java.io.tmpdir",
          "line.separator",
          "native.encoding",
          "os.arch",
          "os.name",
          "os.version",
          "path.separator",
          "socksNonProxyHosts",
          "socksProxyHost",
          "socksProxyPort",
          "stderr.encoding",
          "stdin.encoding",
          "stdout.encoding",
          "sun.arch.abi",
          "sun.arch.data.model",
          "sun.cpu.endian",
          "sun.cpu.isalist",
          "sun.io.unicode.encoding",
          "sun.jnu.encoding",
          "sun.os.patch.level",
          "user.dir",
          "user.home",
          "user.name");

  /** What a context with no files sees of the host's. A "?" is the JDK's word for unknown. */
  private static final Map<String, String> WITHOUT_FILES =
      Map.of("user.name", "?", "user.home", "?", "java.io.tmpdir", "/tmp", "java.library.path", "");

  private final Jvm jvm;

  public VmProperties(Jvm jvm) {
    this.jvm = jvm;
  }

  public @Nullable String ofPlatform(String key) {
    if (key.contains("proxy") || key.contains("Proxy")) {
      // Linux has no system proxies: if the host has these, they were set for the host alone.
      return null;
    } else if (key.endsWith(".display") || key.endsWith(".format")) {
      return System.getProperty(key, System.getProperty(key.substring(0, key.lastIndexOf('.'))));
    } else if (key.equals("user.dir")) {
      return jvm.os().workingDirectory();
    } else if (key.startsWith("std") && !jvm.settings().ownsProcess()) {
      return "UTF-8";
    } else if (WITHOUT_FILES.containsKey(key) && !jvm.os().hasFiles()) {
      return WITHOUT_FILES.get(key);
    }
    return System.getProperty(key);
  }

  /** Those of the VM itself, and then those that the user set. */
  public Map<String, String> ofVm() {
    Path javaHome = jvm.settings().javaHome();
    Map<String, String> properties = new LinkedHashMap<>();
    properties.put("java.home", javaHome.toString());
    properties.put("java.vm.specification.name", "Java Virtual Machine Specification");
    properties.put("java.vm.specification.vendor", "Oracle Corporation");
    properties.put("java.vm.specification.version", "25");
    properties.put("java.vm.name", "Granita");
    properties.put("java.vm.vendor", "The Granita project");
    // Libraries read this as the version of the JDK.
    properties.put("java.vm.version", System.getProperty("java.vm.version"));
    properties.put("java.vm.info", "mixed mode");
    // Without this, there is no CompilationMXBean.
    properties.put("sun.management.compiler", "Graal");
    properties.put("jdk.debug", "release");
    properties.put("sun.boot.library.path", javaHome.resolve("lib").toString());
    properties.put(
        "java.library.path", Objects.requireNonNullElse(ofPlatform("java.library.path"), ""));
    properties.put("java.class.path", "");
    properties.putAll(jvm.settings().properties());
    return properties;
  }
}
