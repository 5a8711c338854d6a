package dev.granita.source;

import com.oracle.truffle.api.TruffleFile;
import com.oracle.truffle.api.TruffleLanguage.Env;
import com.oracle.truffle.api.source.Source;
import dev.granita.base.GranitaLanguage;
import dev.granita.base.ToolOptions;
import dev.granita.link.ToolWatch;
import dev.granita.model.GuestMethod;
import dev.granita.model.InstanceClass;
import dev.granita.vm.HostInterface;
import dev.granita.vm.Jvm;
import java.io.File;
import java.lang.classfile.Attributes;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;

/** The sources of one context's classes. */
public final class SourceFiles {
  private final Env env;
  private final HostInterface host;
  private final boolean showsJdk;
  private final SourceFinder ofProgram;
  private final SourceFinder ofJdk;
  private final Map<String, Optional<SourceFile>> withText = new HashMap<>();
  private final Map<String, SourceFile> withoutText = new HashMap<>();
  private final Map<Source, SourceFile> evaluated = new HashMap<>();
  private final Map<InstanceClass, SourceFile> byClass = new WeakHashMap<>();

  public SourceFiles(Jvm jvm) {
    env = jvm.env();
    host = jvm.hostInterface();
    showsJdk = env.getOptions().get(ToolOptions.SHOW_JDK);
    List<Path> sourcePath =
        Arrays.stream(env.getOptions().get(ToolOptions.SOURCE_PATH).split(File.pathSeparator, -1))
            .filter(entry -> !entry.isEmpty())
            .map(Path::of)
            .toList();
    List<Path> codePaths = jvm.settings().codePaths();
    // An empty class path means the working directory, for a guest that may read that.
    boolean usesDirectory = codePaths.isEmpty() && jvm.settings().hostFiles();
    ofProgram =
        new SourceFinder(
            sourcePath, withJarsInFolders(usesDirectory ? List.of(Path.of(".")) : codePaths));
    ofJdk = new SourceFinder(List.of(), List.of(jvm.settings().javaHome().resolve("lib/src.zip")));
  }

  /** An entry of the module path may be a folder of jars. */
  private static List<Path> withJarsInFolders(List<Path> entries) {
    List<Path> all = new ArrayList<>(entries);
    for (Path entry : entries) {
      File[] jars = entry.toFile().listFiles((_, name) -> name.endsWith("-sources.jar"));
      if (jars != null) {
        Arrays.stream(jars).map(File::toPath).sorted().forEach(all::add);
      }
    }
    return all;
  }

  /** The source of a class. It has no text if none is found, or what is found cannot be it. */
  synchronized SourceFile of(InstanceClass type) {
    return byClass.computeIfAbsent(type, this::find);
  }

  private SourceFile find(InstanceClass type) {
    Source given = host.sourceOf(type);
    if (given != null) {
      return evaluated.computeIfAbsent(given, SourceFile::new);
    }
    String name = fileName(type);
    boolean isOfJdk = ToolWatch.isOfJdk(type);
    boolean isInternal = isOfJdk && !showsJdk;
    String module = type.module().name();
    String key = module + "/" + isOfJdk + "/" + name;
    // A profiler asks for the source of every class that it meets, and drops the internal ones.
    if (!isInternal && !name.endsWith(".class")) {
      SourceFinder finder = isOfJdk ? ofJdk : ofProgram;
      Optional<SourceFile> file =
          withText.computeIfAbsent(
              key, _ -> Optional.ofNullable(finder.find(name, module)).map(this::fileOf));
      if (file.isPresent() && fits(type, file.get())) {
        return file.get();
      }
    }
    return withoutText.computeIfAbsent(key, _ -> bareFile(name, isInternal));
  }

  /** Lines past the end mean a stale file, unless the compiler numbers inlined code so. */
  private static boolean fits(InstanceClass type, SourceFile file) {
    int last = 0;
    for (GuestMethod method : type.members().methods()) {
      for (int line : MethodSource.linesByBci(method).values()) {
        last = Math.max(last, line);
      }
    }
    boolean hasInlinedCode =
        type.model().findAttribute(Attributes.sourceDebugExtension()).isPresent();
    return last > 0 && file.canHave(hasInlinedCode ? 1 : last);
  }

  /** A class file can name anything as its source, so only the last part of that name counts. */
  private static String fileName(InstanceClass type) {
    return type.model()
        .findAttribute(Attributes.sourceFile())
        .map(attribute -> attribute.sourceFile().stringValue().replace('\\', '/'))
        .map(path -> path.substring(path.lastIndexOf('/') + 1))
        .filter(file -> file.matches(".*[^.].*\\.\\w+"))
        .map(file -> type.packageName().isEmpty() ? file : type.packageName() + "/" + file)
        .orElse(type.name() + ".class");
  }

  private SourceFile fileOf(SourceFinder.Found found) {
    return new SourceFile(builder(found.path()).uri(found.uri()).content(found.text()).build());
  }

  private SourceFile bareFile(String name, boolean isInternal) {
    return new SourceFile(builder(name).internal(isInternal).content(Source.CONTENT_NONE).build());
  }

  /** Only a source that is made from a file has a path. This reads nothing. */
  private Source.SourceBuilder builder(String path) {
    TruffleFile file;
    try {
      file = env.getPublicTruffleFile(path);
    } catch (InvalidPathException _) {
      file = env.getPublicTruffleFile(path.replaceAll("[^ -~]", "_"));
    } catch (IllegalStateException _) {
      // The embedder reads the trace of an exception after the context has closed.
      return Source.newBuilder(GranitaLanguage.ID, "", path).cached(false);
    }
    return Source.newBuilder(GranitaLanguage.ID, file)
        .mimeType("text/x-java")
        .canonicalizePath(false)
        .cached(false);
  }
}
