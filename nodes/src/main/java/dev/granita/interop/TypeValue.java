package dev.granita.interop;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.interop.ArityException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.interop.UnsupportedTypeException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import dev.granita.classfile.Kind;
import dev.granita.model.Allocation;
import dev.granita.model.ArrayClass;
import dev.granita.model.GuestClass;
import dev.granita.model.InstanceClass;
import java.lang.classfile.Attributes;
import java.lang.classfile.attribute.InnerClassInfo;
import java.lang.classfile.constantpool.Utf8Entry;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A guest class, with its constructors. As in Java source, it has either its static members, as
 * {@code String} does, or those of {@code java.lang.Class}, as {@code String.class} does.
 */
@ExportLibrary(InteropLibrary.class)
final class TypeValue extends GuestValue {
  private static final String CLASS = "class";
  private static final String STATIC = "static";

  private final GuestClass meant;
  private final MemberTable statics;

  TypeValue(Border border, GuestClass meant, boolean isStatic) {
    this(border.typeOf(meant.classObject().guestClass()), border.typeOf(meant), isStatic);
  }

  private TypeValue(ValueType ofClass, ValueType meant, boolean isStatic) {
    super(
        ofClass,
        meant.type.classObject(),
        isStatic ? meant.staticMembers : ofClass.instanceMembers);
    this.meant = meant.type;
    this.statics = meant.staticMembers;
  }

  @Override
  @Nullable Object pseudoMember(String name) {
    if (name.equals(members.isStatic() ? CLASS : STATIC)) {
      return new TypeValue(border, meant, !members.isStatic());
    }
    String nested = nestedClasses().get(name);
    return nested == null
        ? null
        : border.staticsOf(
            border.enter(() -> border.jvm.classes().loading().load(meant.loader(), nested)));
  }

  @Override
  List<String> pseudoMemberNames() {
    List<String> names = new ArrayList<>(nestedClasses().keySet());
    names.add(members.isStatic() ? CLASS : STATIC);
    return names;
  }

  /** The internal names of the visible member classes, by their simple names. */
  private Map<String, String> nestedClasses() {
    Map<String, String> nested = new LinkedHashMap<>();
    if (members.isStatic()
        && meant instanceof InstanceClass outer
        && MemberTable.isVisible(outer)) {
      var attribute = outer.model().findAttribute(Attributes.innerClasses());
      for (InnerClassInfo each :
          attribute.isPresent() ? attribute.get().classes() : List.<InnerClassInfo>of()) {
        if (each.outerClass().filter(entry -> entry.name().equalsString(outer.name())).isPresent()
            && each.innerName().isPresent()
            && MemberTable.showsMember(outer, each.flagsMask())) {
          nested.put(each.innerName().get().stringValue(), each.innerClass().asInternalName());
        }
      }
    }
    return nested;
  }

  @ExportMessage
  boolean isInstantiable() {
    return meant instanceof ArrayClass || statics.constructors() != null;
  }

  /** An array class takes a length. */
  @ExportMessage
  Object instantiate(Object[] arguments, @Cached.Exclusive @Cached CallGuestNode call)
      throws UnsupportedMessageException, ArityException, UnsupportedTypeException {
    if (meant instanceof ArrayClass array) {
      return newArray(array, arguments);
    }
    Overloads constructors = statics.constructors();
    if (constructors == null) {
      throw UnsupportedMessageException.create();
    }
    return call.execute(constructors, null, arguments);
  }

  @TruffleBoundary
  private Object newArray(ArrayClass array, Object[] arguments)
      throws ArityException, UnsupportedTypeException {
    if (arguments.length != 1) {
      throw ArityException.create(1, 1, arguments.length);
    }
    ExpectedType integer = border.typeOf(border.jvm.classes().primitive(Kind.INT)).expected();
    int[] lengths = {(Integer) Objects.requireNonNull(integer.toGuest(arguments[0]))};
    return border.toInterop(border.enter(() -> Allocation.newArrays(array, lengths)));
  }

  @ExportMessage
  boolean isMetaObject() {
    return true;
  }

  @ExportMessage
  @TruffleBoundary
  Object getMetaQualifiedName() {
    return nameOf(meant, false);
  }

  @ExportMessage
  @TruffleBoundary
  Object getMetaSimpleName() {
    return nameOf(meant, true);
  }

  private static String nameOf(GuestClass type, boolean isSimple) {
    if (type instanceof ArrayClass array) {
      return nameOf(array.component(), isSimple) + "[]";
    } else if (!isSimple) {
      return type.javaName();
    } else if (type instanceof InstanceClass named
        && named.asInnerClass() instanceof InnerClassInfo nested) {
      return nested.innerName().map(Utf8Entry::stringValue).orElse("");
    }
    return type.javaName().substring(type.javaName().lastIndexOf('.') + 1);
  }

  @ExportMessage
  @TruffleBoundary
  boolean isMetaInstance(Object value) {
    Object plain = Scalars.plain(value);
    GuestValue own = border.own(plain);
    GuestClass actual = own != null ? own.type.type : Scalars.classOf(border, plain);
    return actual != null
        && (actual.isSubtypeOf(meant)
            || (meant.kind() != Kind.REFERENCE && meant.kind() == Scalars.kindOf(plain)));
  }

  @ExportMessage
  @TruffleBoundary
  boolean hasMetaParents() {
    return !parents().isEmpty();
  }

  @ExportMessage
  @TruffleBoundary
  Object getMetaParents() throws UnsupportedMessageException {
    if (!hasMetaParents()) {
      throw UnsupportedMessageException.create();
    }
    return new ValueList(
        parents().stream().map(parent -> new TypeValue(border, parent, false)).toArray());
  }

  private List<InstanceClass> parents() {
    List<InstanceClass> parents = new ArrayList<>(meant.interfaces());
    InstanceClass superclass = meant.superclass();
    if (superclass != null && !meant.isInterface()) {
      parents.addFirst(superclass);
    }
    return parents;
  }

  @Override
  String display(boolean mayRunCode) {
    return nameOf(meant, false);
  }
}
