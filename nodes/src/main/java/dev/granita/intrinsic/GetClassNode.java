package dev.granita.intrinsic;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Specialization;
import dev.granita.call.InPlaceCalleeNode;
import dev.granita.link.Classes;
import dev.granita.model.GuestMethod;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code Object.getClass}. At a site that sees few classes, the result is a constant. */
abstract class GetClassNode extends InPlaceCalleeNode {
  final Classes classes;

  GetClassNode(GuestMethod method, Classes classes) {
    super(method);
    this.classes = classes;
  }

  @Override
  public final Object call(@Nullable Object[] arguments) {
    return execute(Objects.requireNonNull(arguments[1]));
  }

  abstract Object execute(Object object);

  @Specialization(guards = "object.getClass() == hostClass", limit = "3")
  Object cached(
      Object object,
      @Cached("classToCache(object)") Class<?> hostClass,
      @Cached("generic(object)") Object classObject) {
    return classObject;
  }

  @Specialization(replaces = "cached")
  Object generic(Object object) {
    return classes.classOf(object).classObject();
  }
}
