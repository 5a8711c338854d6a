package dev.granita.aot;

import java.util.List;

/** Where each word is in the records of an application's archive. */
final class ApplicationFormat {
  private ApplicationFormat() {}

  /** The root record. */
  static final class Root {
    /** The entries of the class path. */
    static final int CLASS_PATH = 0;

    /** Those, and the ones that their manifests add. */
    static final int SEARCHED = 1;

    static final int FILES_FINGERPRINT = 2;
    static final int OPTIONS_FINGERPRINT = 3;

    /** For each loader, a table from names to the records of its {@link Entry}s. */
    static final int TABLES = 4;

    /** For each loader, the names of the classes that it defines. */
    static final int DEFINED = 5;

    /** Records of a loader and a URL. Each stands for a protection domain. */
    static final int SOURCES = 6;

    static final int PACKAGES = 7;

    /** How many of the classes are not in the snapshot. */
    static final int ADDED_COUNT = 8;

    static final int PROFILES = 9;

    /** See {@link dev.granita.vm.CompilerGate#work}. */
    static final int WORK = 10;

    static final int SIZE = 11;

    private Root() {}
  }

  /**
   * A class in a loader's dictionary. If another loader defines it, there is only the first word.
   */
  static final class Entry {
    static final int DEFINER = 0;

    /** The class file, or null if the JDK's image has it. */
    static final int FILE = 1;

    /** The place in the list of sources. A boot class has none. */
    static final int SOURCE = 2;

    static final int IS_LINKED = 3;

    private Entry() {}
  }

  /** A package, as its first class defined it. */
  static final class PackageRecord {
    static final int NAME = 0;
    static final int SOURCE = 1;
    static final int IS_SEALED = 2;

    /** The titles, versions and vendors, in the order that {@code definePackage} takes them. */
    static final int ATTRIBUTES = 3;

    static final List<String> ATTRIBUTE_FIELDS =
        List.of("specTitle", "specVersion", "specVendor", "implTitle", "implVersion", "implVendor");

    private PackageRecord() {}
  }
}
