package dev.granita.natives.kernel;

import static dev.granita.call.Declined.requireIndex;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import dev.granita.call.Declined;
import dev.granita.call.NativeNode;
import dev.granita.link.Classes;
import dev.granita.model.Allocation;
import dev.granita.model.GuestObject;
import dev.granita.model.HostMemory;
import dev.granita.model.InstanceClass;
import dev.granita.model.Mirror;
import dev.granita.model.Slot;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;
import org.jspecify.annotations.Nullable;

/**
 * Boxing. A site compiles only the sources of boxes that it has used, because escape analysis
 * cannot remove a new box that merges with a cached one.
 */
@Natives({"java/lang/Integer", "java/lang/Long", "java/lang/Character", "java/lang/Double"})
final class BoxKernels {
  private static final int CACHED_BRANCH = 1;
  private static final int NEW_BRANCH = 2;

  /** The caches hold at least these values: JLS 5.1.7. That of ints may be told to hold more. */
  private static final int MIN_CACHED = -128;

  private static final int MAX_CACHED = 127;

  private final Wrapper ints;
  private final Wrapper longs;
  private final Wrapper characters;
  private final Wrapper doubles;

  BoxKernels(Jvm jvm) {
    ints = new Wrapper(jvm.classes(), "Integer");
    longs = new Wrapper(jvm.classes(), "Long");
    characters = new Wrapper(jvm.classes(), "Character");
    doubles = new Wrapper(jvm.classes(), "Double");
  }

  @Native(leaf = true)
  Object valueOf(NativeNode site, int value) {
    if (Integer.compareUnsigned(value - MIN_CACHED, ints.cache().length) < 0) {
      return ints.cached(site, value - MIN_CACHED);
    }
    GuestObject box = ints.newBox(site);
    ints.value.setInt(box, value);
    return published(box);
  }

  @Native(leaf = true)
  Object valueOf(NativeNode site, long value) {
    if ((byte) value == value) {
      return longs.cached(site, (int) value - MIN_CACHED);
    }
    GuestObject box = longs.newBox(site);
    longs.value.setLong(box, value);
    return published(box);
  }

  @Native(leaf = true)
  Object valueOf(NativeNode site, char value) {
    if (value <= MAX_CACHED) {
      return characters.cached(site, value);
    }
    GuestObject box = characters.newBox(site);
    characters.value.setInt(box, value);
    return published(box);
  }

  @Native(leaf = true)
  Object valueOf(NativeNode site, double value) {
    GuestObject box = doubles.newBox(site);
    doubles.value.setDouble(box, value);
    return published(box);
  }

  private static Object published(GuestObject box) {
    HostMemory.fenceFinalFields();
    return box;
  }

  /** One class of boxes. */
  private static final class Wrapper {
    final Slot value;
    private final Classes classes;
    private final String name;
    private final Mirror mirror;

    @CompilationFinal(dimensions = 1)
    private Object @Nullable [] cache;

    Wrapper(Classes classes, String name) {
      InstanceClass type = classes.bootClass("java/lang/" + name);
      this.classes = classes;
      this.name = name;
      this.mirror = type.mirror();
      this.value = type.slot("value");
    }

    GuestObject newBox(NativeNode site) {
      site.enterBranch(NEW_BRANCH);
      return Allocation.newInstance(mirror);
    }

    Object cached(NativeNode site, int index) {
      site.enterBranch(CACHED_BRANCH);
      Object[] boxes = cache();
      requireIndex(index, boxes.length);
      // With the exact class, a use of the box needs no check, whichever branch it came from.
      return CompilerDirectives.castExact(boxes[index], mirror.instanceType());
    }

    /** Declines until the JDK has filled the cache, which the declined call makes it do. */
    Object[] cache() {
      Object[] known = cache;
      if (known == null) {
        CompilerDirectives.transferToInterpreterAndInvalidate();
        Slot field = classes.bootClass("java/lang/" + name + "$" + name + "Cache").slot("cache");
        if (!(field.getObject(null) instanceof Object[] filled)) {
          throw Declined.CALL;
        }
        cache = known = filled;
      }
      return known;
    }
  }
}
