package dev.granita.interop;

import dev.granita.classfile.GuestApi;
import dev.granita.model.ArrayClass;
import dev.granita.model.GuestClass;
import dev.granita.model.InstanceClass;
import java.util.List;

/** What an instance is to interop, besides an object with members. The first that fits wins. */
enum Trait {
  ARRAY(),
  /** It stands for a foreign value, and leaves the guest as that. */
  FOREIGN(),
  BOX(
      "java/lang/Boolean",
      "java/lang/Byte",
      "java/lang/Character",
      "java/lang/Short",
      "java/lang/Integer",
      "java/lang/Long",
      "java/lang/Float",
      "java/lang/Double"),
  CLASS("java/lang/Class"),
  THROWABLE("java/lang/Throwable"),
  LIST("java/util/List"),
  MAP("java/util/Map"),
  ENTRY("java/util/Map$Entry"),
  ITERATOR("java/util/Iterator"),
  BUFFER("java/nio/ByteBuffer"),
  BIG_INTEGER("java/math/BigInteger"),
  TIME(
      "java/time/LocalDate",
      "java/time/LocalTime",
      "java/time/LocalDateTime",
      "java/time/ZonedDateTime",
      "java/time/OffsetDateTime",
      "java/time/Instant",
      "java/time/ZoneId",
      "java/time/Duration",
      "java/util/Date"),
  NONE();

  @SuppressWarnings("ImmutableEnumChecker")
  private final List<String> supertypes;

  Trait(String... supertypes) {
    this.supertypes = List.of(supertypes);
  }

  static Trait of(GuestClass type) {
    if (type instanceof ArrayClass) {
      return ARRAY;
    } else if (type instanceof InstanceClass named && standsForForeignValue(named)) {
      return FOREIGN;
    }
    for (Trait trait : values()) {
      for (String name : trait.supertypes) {
        if (descendsFrom(type, name)) {
          return trait;
        }
      }
    }
    return NONE;
  }

  /** Loads nothing: a boot class that is not loaded yet has no subtypes. */
  static boolean descendsFrom(GuestClass type, String bootClassName) {
    GuestClass root = type;
    while (root.superclass() != null) {
      root = root.superclass();
    }
    InstanceClass ancestor = root.loader().loadedClass(bootClassName);
    return ancestor != null && type.isSubtypeOf(ancestor);
  }

  private static boolean standsForForeignValue(InstanceClass type) {
    return type.isBootClass(GuestApi.FOREIGN)
        || ProxyClass.isProxy(type)
        || (type.loader().isBoot()
            && type.packageName().equals(GuestApi.EMBEDDED)
            && type.members().field(ForeignPeer.FIELD) != null);
  }
}
