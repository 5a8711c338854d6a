package dev.granita.verify;

import java.lang.classfile.ClassModel;
import java.lang.invoke.MethodType;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.stream.Stream;

/** The surroundings of a class that refers only to itself and to the JDK, found by reflection. */
final class HostHierarchy implements Hierarchy {
  private final ClassModel model;
  private final Class<?> superclass;

  HostHierarchy(ClassModel model) {
    this.model = model;
    model.interfaces().forEach(each -> load(each.asInternalName()));
    superclass = load(model.superclass().orElseThrow().asInternalName());
  }

  private static Class<?> load(String name) {
    try {
      return Class.forName(name.replace('/', '.'), false, ClassLoader.getPlatformClassLoader());
    } catch (ClassNotFoundException e) {
      throw new NoClassDefFoundError(name);
    }
  }

  /** No other class extends the current one, so its superclass can stand in for it. */
  private Class<?> standIn(String name) {
    return name.equals(currentClass()) ? superclass : load(name);
  }

  @Override
  public String currentClass() {
    return model.thisClass().asInternalName();
  }

  @Override
  public boolean isInterface(String name) {
    return name.equals(currentClass())
        ? Modifier.isInterface(model.flags().flagsMask())
        : load(name).isInterface();
  }

  @Override
  public boolean isSubclass(String name, String ancestor) {
    Class<?> type = standIn(name);
    return !ancestor.equals(currentClass()) && load(ancestor).isAssignableFrom(type);
  }

  @Override
  public String commonSuperclass(String first, String second) {
    Class<?> other = standIn(first);
    Class<?> common = standIn(second).isInterface() ? Object.class : standIn(second);
    while (!common.isAssignableFrom(other)) {
      common = common.getSuperclass();
    }
    return common.getName().replace('.', '/');
  }

  @Override
  public boolean declaresField(String name, String descriptor) {
    return model.fields().stream()
        .anyMatch(f -> f.fieldName().equalsString(name) && f.fieldType().equalsString(descriptor));
  }

  @Override
  public boolean isProtectedElsewhere(String owner, String name, String descriptor) {
    return Stream.<Class<?>>iterate(superclass, type -> type != null, Class::getSuperclass)
        .dropWhile(type -> !type.getName().replace('.', '/').equals(owner))
        .flatMap(type -> declared(type, name, descriptor))
        .limit(1)
        .anyMatch(member -> Modifier.isProtected(member.getModifiers()));
  }

  private static Stream<? extends Member> declared(Class<?> type, String name, String descriptor) {
    if (name.equals("<init>")) {
      return Arrays.stream(type.getDeclaredConstructors())
          .filter(each -> describe(void.class, each.getParameterTypes()).equals(descriptor));
    } else if (descriptor.startsWith("(")) {
      return Arrays.stream(type.getDeclaredMethods())
          .filter(each -> each.getName().equals(name))
          .filter(
              each -> describe(each.getReturnType(), each.getParameterTypes()).equals(descriptor));
    }
    return Arrays.stream(type.getDeclaredFields())
        .filter(each -> each.getName().equals(name))
        .filter(each -> each.getType().descriptorString().equals(descriptor));
  }

  private static String describe(Class<?> result, Class<?>[] parameters) {
    return MethodType.methodType(result, parameters).descriptorString();
  }
}
