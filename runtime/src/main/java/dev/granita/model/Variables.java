package dev.granita.model;

import dev.granita.classfile.Kind;
import java.util.Arrays;

/**
 * Where an instance keeps the guest's values, the inherited ones first. Whatever copies whole
 * objects goes by this, and so needs no class file. It does not know flat fields, which the JDK's
 * classes never have.
 */
@SuppressWarnings("ArrayRecordComponent")
public record Variables(int[] offsets, Kind[] kinds) {
  static Variables of(InstanceClass type, int[] declaredOffsets) {
    InstanceClass superclass = type.superclass();
    Variables inherited =
        superclass == null
            ? new Variables(new int[0], new Kind[0])
            : superclass.mirror().variables();
    int count = inherited.offsets.length;
    int[] offsets = Arrays.copyOf(inherited.offsets, count + declaredOffsets.length);
    Kind[] kinds = Arrays.copyOf(inherited.kinds, offsets.length);
    MirrorLayout layout = type.layout();
    for (int index = 0; index < declaredOffsets.length; index++) {
      if (declaredOffsets[index] != 0) {
        offsets[count] = declaredOffsets[index];
        kinds[count++] = layout.kindOf(index);
      }
    }
    return new Variables(Arrays.copyOf(offsets, count), Arrays.copyOf(kinds, count));
  }
}
