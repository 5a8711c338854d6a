package dev.granita.model;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import dev.granita.classfile.Kind;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The host fields that stand for one flat guest field.
 *
 * @param offsets those of the words, and then those of the references
 */
@SuppressWarnings("ArrayRecordComponent")
record FlatField(FlatLayout layout, @CompilationFinal(dimensions = 1) int[] offsets) {
  /**
   * Null unless the field is flat. Nothing is loaded for this, so the type of a nullable field must
   * be there already. A volatile field must be one word, for the JDK's field updaters.
   */
  static @Nullable FlatField of(GuestField field) {
    ValueClass type = field.restriction();
    String descriptor = field.descriptor();
    if (type == null && descriptor.startsWith("L")) {
      String name = descriptor.substring(1, descriptor.length() - 1);
      type = ValueClass.of(field.owner().loader().loadedClass(name));
    }
    FlatLayout layout =
        type == null || field.isStatic() ? null : type.flatLayout(ValueSort.of(field));
    return layout == null || (field.isVolatile() && !layout.isOneWord())
        ? null
        : new FlatField(layout, new int[layout.wordCount + layout.referenceCount]);
  }

  /** For each field that a class declares, or null if none can be flat. */
  static @Nullable FlatField @Nullable [] allOf(InstanceClass type) {
    if (type.loader().linker().values().noValueClass().isValid() || type.loader().isPrivileged()) {
      return null;
    }
    List<GuestField> fields = type.members().fields();
    @Nullable FlatField[] flat = new FlatField[fields.size()];
    for (GuestField field : fields) {
      flat[field.index()] = of(field);
    }
    return flat;
  }

  /** Declares the host fields for the guest field with the given index. */
  void addTo(MirrorFile file, int index, int flags) {
    for (int unit = 0; unit < offsets.length; unit++) {
      Kind kind = unit < layout.wordCount ? layout.wordKind : Kind.REFERENCE;
      file.addField(hostName(index, unit), MirrorGenerator.hostDescriptor(kind), flags);
    }
  }

  /** Fills in the offsets, and returns the first. */
  int findIn(Class<?> mirror, int index) {
    for (int unit = 0; unit < offsets.length; unit++) {
      offsets[unit] = (int) HostMemory.offsetOf(mirror, hostName(index, unit));
    }
    return offsets[0];
  }

  private static String hostName(int index, int unit) {
    return "part" + unit + "of" + index;
  }

  int lastOffset() {
    return Arrays.stream(offsets).max().orElseThrow();
  }
}
