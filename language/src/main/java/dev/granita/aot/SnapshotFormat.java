package dev.granita.aot;

import dev.granita.model.GuestClass;
import dev.granita.model.PrimitiveClass;

/**
 * Where each word is in the records of a snapshot. Objects and types are known by numbers, which
 * start at 1 and are their places in two lists. The loaders have the numbers of {@link
 * BuiltInLoaders}.
 */
final class SnapshotFormat {
  private SnapshotFormat() {}

  /** The root record. */
  static final class Root {
    static final int OBJECTS = 0;
    static final int TYPES = 1;

    /** A table from {@link #keyOf} to a type's number. */
    static final int TYPE_TABLE = 2;

    /** For each loader, the list of the names of its classes. */
    static final int DICTIONARIES = 3;

    /** A table from the text of an interned string to its number, or to {@link #UNREACHED}. */
    static final int STRINGS = 4;

    static final int LOADERS = 5;
    static final int MODULES = 6;

    /** The main thread, and then the JDK's system threads. */
    static final int THREADS = 7;

    static final int NEXT_THREAD_ID = 8;
    static final int HIDDEN_CLASSES = 9;
    static final int SPARE_ERROR = 10;

    /** See {@link InitialProperties#versionsOf}. */
    static final int VERSIONS = 11;

    static final int SIZE = 12;

    private Root() {}
  }

  /** A type. Only a class or an interface has the words after {@link #DETAIL}. */
  static final class TypeRecord {
    static final int SORT = 0;
    static final int CLASS_OBJECT = 1;

    /** The name of a class, the component of an array class, or the letter of a primitive type. */
    static final int DETAIL = 2;

    static final int LOADER = 3;
    static final int ACCESS_FLAGS = 4;
    static final int STATE = 5;
    static final int SUPERCLASS = 6;
    static final int INTERFACES = 7;

    /** The class file, or null if the JDK's image has it. */
    static final int FILE = 8;

    static final int HIDDEN_SUFFIX = 9;
    static final int NEST_HOST = 10;
    static final int DOMAIN = 11;
    static final int CLASS_DATA = 12;
    static final int FIELDS = 13;

    /** A list of words, with a bit for each method. */
    static final int OVERRIDDEN = 14;

    /** Two words for each field, or null if the class is not initialized. */
    static final int STATICS = 15;

    /** A list of records: the key in two words, the target's class and index, and the appendix. */
    static final int CALL_SITES = 16;

    static final int SIZE = 17;

    // The sorts.
    static final int CLASS = 0;
    static final int ARRAY = 1;
    static final int PRIMITIVE = 2;

    // The bits of the state.
    static final int INITIALIZED = 1;
    static final int LINKED = 2;
    static final int FROM_BOOT_IMAGE = 4;
    static final int TRUSTED = 8;
    static final int HAS_LOCK_WORD = 16;
    static final int HAS_FINALIZER = 32;

    private TypeRecord() {}
  }

  /**
   * An object. An instance has its {@link Variables}, in two words if they are wide. An array of
   * references has its elements, and any other array has the index of its first byte.
   */
  static final class Body {
    static final int TYPE = 0;
    static final int HASH = 1;
    static final int LENGTH = 1;
    static final int PEER = 2;
    static final int ELEMENTS = 2;
    static final int VARIABLES = 3;

    private Body() {}
  }

  /** The first word of a peer's record. The other two depend on it. */
  static final class Peer {
    static final int TYPE = 1;
    static final int METHOD = 2;
    static final int FIELD = 3;
    static final int WEAK = 4;
    static final int SOFT = 5;
    static final int PHANTOM = 6;
    static final int RECIPE = 7;

    private Peer() {}
  }

  /** A literal that boot has used, and that no object refers to. */
  static final int UNREACHED = -1;

  /** A class may be named {@code int}, but no name has a dot. */
  static String keyOf(GuestClass type) {
    return type instanceof PrimitiveClass ? "." + type.name() : type.name();
  }
}
