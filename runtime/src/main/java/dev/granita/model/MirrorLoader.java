package dev.granita.model;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Defines the mirrors of one guest loader, or of one hidden class, and is collected with it. */
public final class MirrorLoader extends ClassLoader {
  private final Map<String, Class<?>> supertypes = new ConcurrentHashMap<>();
  private final Map<Class<?>, InstanceClass> guestClasses = new ConcurrentHashMap<>();

  static {
    registerAsParallelCapable();
  }

  MirrorLoader() {
    super(MirrorLoader.class.getClassLoader());
  }

  /** The guest class that a host class is the mirror of, if it is a mirror. */
  public static @Nullable InstanceClass guestClassOf(Class<?> hostClass) {
    return hostClass.getClassLoader() instanceof MirrorLoader loader
        ? loader.guestClasses.get(hostClass)
        : null;
  }

  /** Lets the mirrors that this loader defines name {@code supertype}, whichever loader has it. */
  String expose(Class<?> supertype) {
    supertypes.put(supertype.getName(), supertype);
    return supertype.getName().replace('.', '/');
  }

  Class<?> define(byte[] bytes) {
    return defineClass(null, bytes, 0, bytes.length);
  }

  Class<?> define(InstanceClass guestClass, byte[] bytes) {
    Class<?> mirror = define(bytes);
    guestClasses.put(mirror, guestClass);
    return mirror;
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    Class<?> supertype = supertypes.get(name);
    return supertype != null ? supertype : super.loadClass(name, resolve);
  }
}
