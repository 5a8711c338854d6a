package dev.granita.aot;

import dev.granita.aot.ApplicationFormat.PackageRecord;
import dev.granita.aot.ApplicationFormat.Root;
import dev.granita.model.Allocation;
import dev.granita.model.GuestLoader;
import dev.granita.model.GuestModule;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.vm.Jvm;
import dev.granita.vm.Profiles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Puts an application's classes into their loaders' dictionaries, with their packages and
 * protection domains, before any of its code runs.
 */
final class ApplicationPreloader {
  private static final String STRING = "Ljava/lang/String;";

  private final Jvm jvm;
  private final Archive archive;

  ApplicationPreloader(Jvm jvm, Archive archive) {
    this.jvm = jvm;
    this.archive = archive;
  }

  private int root(int index) {
    return archive.words[archive.root() + index];
  }

  /** As on HotSpot, a run may add entries at the end of the class path. */
  void checkInputs() {
    ApplicationInputs inputs = new ApplicationInputs(jvm);
    List<String> trained = archive.texts(root(Root.CLASS_PATH));
    List<String> current = inputs.classPath();
    int names = archive.item(root(Root.DEFINED), BuiltInLoaders.APPLICATION);
    if (current.size() < trained.size() || !current.subList(0, trained.size()).equals(trained)) {
      throw new UnusableCacheException("it was made for another class path");
    } else if (root(Root.FILES_FINGERPRINT)
        != ApplicationInputs.fingerprintOf(
            archive.texts(root(Root.SEARCHED)), () -> archive.texts(names))) {
      throw new UnusableCacheException("files on the class path have changed");
    } else if (root(Root.OPTIONS_FINGERPRINT) != inputs.optionsFingerprint()) {
      throw new UnusableCacheException("it was made with other modules, or another preview option");
    }
  }

  int trainedWork() {
    return root(Root.WORK);
  }

  /** Comes before any method is translated. */
  void restoreProfiles() {
    Profiles profiles = Objects.requireNonNull(jvm.profiles());
    StoredProfiles.restore(archive, root(Root.PROFILES), profiles);
    profiles.gate().closeFor(trainedWork());
  }

  /** Runs on the main thread of a VM that has booted. */
  void preload() {
    List<GuestLoader> loaders = BuiltInLoaders.of(jvm.classes());
    List<GuestObject> domains = new ArrayList<>();
    for (int i = 0; i < archive.count(root(Root.SOURCES)); i++) {
      int source = archive.item(root(Root.SOURCES), i);
      domains.add(
          newDomain(loaders.get(archive.words[source]), archive.text(archive.words[source + 1])));
    }
    for (int i = 0; i < archive.count(root(Root.PACKAGES)); i++) {
      int at = archive.item(root(Root.PACKAGES), i);
      definePackage(at, domains.get(archive.words[at + PackageRecord.SOURCE]));
    }
    for (int i = 0; i < loaders.size(); i++) {
      ApplicationDictionary dictionary =
          new ApplicationDictionary(jvm, archive, i, loaders, domains);
      jvm.classes().options().log().preloaded(loaders.get(i), dictionary, "shared objects file");
      loaders.get(i).preload(dictionary);
    }
    jvm.classes().definer().census().addPreloaded(root(Root.ADDED_COUNT));
  }

  /** The loader remembers it, so classes that the cache lacks get the same one. */
  private GuestObject newDomain(GuestLoader loader, String location) {
    GuestObject url =
        Allocation.construct(
            boot("java/net/URL"), "(" + STRING + ")V", jvm.strings().toGuest(location));
    GuestObject source =
        Allocation.construct(
            boot("java/security/CodeSource"),
            "(Ljava/net/URL;[Ljava/security/CodeSigner;)V",
            url,
            null);
    return (GuestObject)
        Objects.requireNonNull(
            boot("java/security/SecureClassLoader")
                .method(
                    "getProtectionDomain",
                    "(Ljava/security/CodeSource;)Ljava/security/ProtectionDomain;")
                .invoke(loader.object(), source));
  }

  /** What a built-in loader does when it defines the first class of a package. */
  private void definePackage(int at, GuestObject domain) {
    InstanceClass loaderClass = boot("java/lang/ClassLoader");
    GuestObject loader = ClassSources.field(domain, "classloader");
    GuestObject source = ClassSources.field(domain, "codesource");
    String name = archive.text(archive.words[at + PackageRecord.NAME]);
    GuestObject guestName = jvm.strings().intern(name);
    GuestModule module = jvm.classes().loaderOf(loader).moduleOf(name.replace('.', '/'));
    if (module.isNamed() || name.isEmpty()) {
      loaderClass
          .method("getNamedPackage", "(" + STRING + "Ljava/lang/Module;)Ljava/lang/NamedPackage;")
          .invoke(loader, guestName, module.object());
    } else if (loaderClass
            .method("getDefinedPackage", "(" + STRING + ")Ljava/lang/Package;")
            .invoke(loader, guestName)
        == null) {
      List<@Nullable Object> arguments = new ArrayList<>(Arrays.asList(loader, guestName));
      for (int i = 0; i < PackageRecord.ATTRIBUTE_FIELDS.size(); i++) {
        String value = archive.textOrNull(archive.words[at + PackageRecord.ATTRIBUTES + i]);
        arguments.add(value == null ? null : jvm.strings().toGuest(value));
      }
      arguments.add(
          archive.words[at + PackageRecord.IS_SEALED] != 0
              ? ClassSources.field(source, "location")
              : null);
      loaderClass
          .method("definePackage", "(" + STRING.repeat(7) + "Ljava/net/URL;)Ljava/lang/Package;")
          .invoke(arguments.toArray());
    }
    loaderClass
        .method("checkCerts", "(" + STRING + "Ljava/security/CodeSource;)V")
        .invoke(loader, jvm.strings().toGuest(name.isEmpty() ? "" : name + "."), source);
  }

  private InstanceClass boot(String name) {
    return jvm.classes().bootClass(name);
  }
}
