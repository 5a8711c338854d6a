package dev.granita.natives.reflect;

import dev.granita.model.GuestClass;
import dev.granita.model.InstanceClass;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;

@Natives("java/io/ObjectStreamClass")
final class ObjectStreamClassNatives {
  private ObjectStreamClassNatives() {}

  /** On HotSpot this caches a JNI reference. There is nothing to cache here. */
  @Native(leaf = true)
  static void initNative() {}

  /** As on HotSpot, asking initializes the class. */
  @Native
  static boolean hasStaticInitializer(GuestClass type) {
    return type instanceof InstanceClass defined
        && defined.initialize().members().method("<clinit>", "()V") != null;
  }
}
