package dev.granita.natives.loader;

import dev.granita.link.Classes;
import dev.granita.model.Allocation;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestLoader;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.Slot;
import dev.granita.model.Throw;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.natives.reflect.AssertionFlags;
import dev.granita.vm.Jvm;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

@Natives("java/lang/ClassLoader")
final class ClassLoaderNatives {
  // The flags of MethodHandleNatives.Constants.
  private static final int NESTMATE_CLASS = 1;
  private static final int HIDDEN_CLASS = 2;
  private static final int STRONG_LOADER_LINK = 0x4;

  private final Classes classes;
  private final List<String> assertions;

  ClassLoaderNatives(Jvm jvm) {
    classes = jvm.classes();
    assertions = jvm.settings().assertions();
  }

  @Native
  GuestClass defineClass0(
      @Nullable GuestObject loader,
      GuestClass lookup,
      @Nullable String name,
      byte[] bytes,
      int offset,
      int length,
      @Nullable GuestObject domain,
      boolean initialize,
      int flags,
      @Nullable Object classData) {
    GuestLoader definer = classes.loaderOf(loader);
    byte[] file = slice(bytes, offset, length);
    InstanceClass nestHost =
        (flags & NESTMATE_CLASS) != 0 ? ((InstanceClass) lookup).nestHost() : null;
    InstanceClass type =
        (flags & HIDDEN_CLASS) != 0
            ? classes
                .definer()
                .defineHidden(definer, internal(name), file, domain, nestHost, classData)
            : classes.definer().define(definer, internal(name), file, domain);
    if ((flags & STRONG_LOADER_LINK) != 0) {
      definer.keepAlive(type);
    }
    classes.options().log().loaded(type, lookup.toString());
    return initialize ? type.initialize() : type.link();
  }

  @Native
  GuestClass defineClass1(
      @Nullable GuestObject loader,
      @Nullable String name,
      byte[] bytes,
      int offset,
      int length,
      @Nullable GuestObject domain,
      @Nullable String source) {
    InstanceClass type =
        classes
            .definer()
            .define(classes.loaderOf(loader), internal(name), slice(bytes, offset, length), domain);
    classes.options().log().loaded(type, source != null ? source : "__JVM_DefineClass__");
    return type;
  }

  @Native
  GuestClass defineClass2(
      @Nullable GuestObject loader,
      @Nullable String name,
      GuestObject buffer,
      int offset,
      int length,
      @Nullable GuestObject domain,
      @Nullable String source) {
    byte[] bytes = new byte[length];
    classes
        .bootClass("java/nio/ByteBuffer")
        .method("get", "(I[B)Ljava/nio/ByteBuffer;")
        .invokeVirtual(buffer, offset, bytes);
    return defineClass1(loader, name, bytes, 0, length, domain, source);
  }

  /** Always a copy: the class is parsed lazily, and the guest may reuse its array. */
  private static byte[] slice(byte[] bytes, int offset, int length) {
    if (length < 0) {
      throw Throw.of("java/lang/ArrayIndexOutOfBoundsException", null);
    } else if (offset < 0 || offset > bytes.length - length) {
      throw Throw.of(
          "java/lang/ArrayIndexOutOfBoundsException",
          "Array region "
              + offset
              + ".."
              + ((long) offset + length)
              + " out of bounds for length "
              + bytes.length);
    }
    return Arrays.copyOfRange(bytes, offset, offset + length);
  }

  private static @Nullable String internal(@Nullable String name) {
    return name == null ? null : name.replace('.', '/');
  }

  @Native
  @Nullable GuestClass findBootstrapClass(@Nullable String name) {
    return name == null ? null : classes.loading().findBoot(name.replace('.', '/'));
  }

  @Native
  @Nullable GuestClass findLoadedClass0(GuestObject loader, @Nullable String name) {
    return name == null ? null : classes.loaderOf(loader).loadedClass(name.replace('.', '/'));
  }

  @Native
  GuestObject retrieveDirectives() {
    AssertionFlags flags = new AssertionFlags(assertions);
    InstanceClass type = classes.bootClass("java/lang/AssertionStatusDirectives").initialize();
    GuestObject directives = Allocation.newInstance(type);
    setDirectives(directives, type.slot("classes"), type.slot("classEnabled"), flags.classes());
    setDirectives(directives, type.slot("packages"), type.slot("packageEnabled"), flags.packages());
    type.slot("deflt").setBoolean(directives, flags.userDefault());
    return directives;
  }

  private void setDirectives(
      GuestObject directives, Slot namesSlot, Slot enabledSlot, Map<String, Boolean> flags) {
    List<GuestObject> names = new ArrayList<>();
    boolean[] enabled = new boolean[flags.size()];
    for (Map.Entry<String, Boolean> flag : flags.entrySet()) {
      enabled[names.size()] = flag.getValue();
      names.add(classes.strings().toGuest(flag.getKey()));
    }
    namesSlot.setObject(
        directives, Allocation.arrayOf(classes.bootClass("java/lang/String"), names));
    enabledSlot.setObject(directives, enabled);
  }
}
