package dev.granita.interop;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnknownIdentifierException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import dev.granita.base.GranitaLanguage;
import dev.granita.classfile.Kind;
import dev.granita.link.Classes;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestException;
import dev.granita.model.GuestObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The top scope of a context: its classes by name, and {@code <launch>}, which runs a program. */
@ExportLibrary(InteropLibrary.class)
public final class Bindings extends JavaValue {
  /** The classes that evaluated sources have declared. */
  public interface Declarations {
    /** The loader that finds them and the class path, or null before the first source. */
    @Nullable GuestObject loader();

    List<String> names();
  }

  private final Border border;
  private final Declarations declarations;
  private final LaunchFunction launch;

  public Bindings(Border border, Declarations declarations, LaunchFunction.Launcher launcher) {
    this.declarations = declarations;
    this.border = border;
    launch = new LaunchFunction(launcher);
  }

  @ExportMessage
  boolean isScope() {
    return true;
  }

  @ExportMessage
  @Override
  Object toDisplayString(boolean allowSideEffects) {
    return GranitaLanguage.ID;
  }

  @ExportMessage
  boolean hasMembers() {
    return true;
  }

  @ExportMessage
  @TruffleBoundary
  Object getMembers(boolean includeInternal) {
    List<String> names = new ArrayList<>(declarations.names());
    names.add(LaunchFunction.NAME);
    return new ValueList(names.toArray());
  }

  @ExportMessage
  boolean isMemberReadable(String member) {
    return find(member) != null;
  }

  @ExportMessage
  Object readMember(String member) throws UnknownIdentifierException {
    Object value = find(member);
    if (value == null) {
      throw UnknownIdentifierException.create(member);
    }
    return value;
  }

  @TruffleBoundary
  private @Nullable Object find(String member) {
    if (member.equals(LaunchFunction.NAME)) {
      return launch;
    }
    GuestClass type = border.enter(() -> findType(member));
    return type == null ? null : border.staticsOf(type);
  }

  /** Takes a name as source code or {@code Class.getName} spells it, and {@code int[]} too. */
  private @Nullable GuestClass findType(String name) {
    Classes classes = border.jvm.classes();
    if (name.endsWith("[]")) {
      GuestClass component = findType(name.substring(0, name.length() - 2));
      return component == null ? null : findClass("[" + component.descriptor());
    } else if (Class.forPrimitiveName(name) instanceof Class<?> primitive) {
      return classes.primitive(Kind.of(primitive.descriptorString().charAt(0)));
    } else if (name.isEmpty() || name.contains("/")) {
      return null;
    }
    StringBuilder internal = new StringBuilder(name.replace('.', '/'));
    GuestClass type = findClass(internal.toString());
    while (type == null && internal.lastIndexOf("/") >= 0) {
      internal.setCharAt(internal.lastIndexOf("/"), '$');
      type = findClass(internal.toString());
    }
    return type;
  }

  private @Nullable GuestClass findClass(String internalName) {
    Classes classes = border.jvm.classes();
    GuestObject loader = Objects.requireNonNullElse(declarations.loader(), classes.systemLoader());
    try {
      return classes.loading().find(classes.loaderOf(loader), internalName);
    } catch (GuestException e) {
      if (e.is("java/lang/ClassNotFoundException")) {
        return null;
      }
      throw e;
    }
  }
}
