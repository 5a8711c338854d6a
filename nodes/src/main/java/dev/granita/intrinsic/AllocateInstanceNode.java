package dev.granita.intrinsic;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import com.oracle.truffle.api.nodes.ExplodeLoop.LoopExplosionKind;
import dev.granita.call.InPlaceCalleeNode;
import dev.granita.link.Classes;
import dev.granita.model.Allocation;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestMethod;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.Mirror;
import dev.granita.model.PrimitiveClass;
import dev.granita.model.Throw;
import org.jspecify.annotations.Nullable;

/**
 * {@code Unsafe.allocateInstance}, which is how a method handle or reflection makes an object. For
 * a cached class it is a plain allocation, which escape analysis can remove.
 */
final class AllocateInstanceNode extends InPlaceCalleeNode {
  private static final int CACHE_LIMIT = 4;

  private record Entry(GuestObject classObject, Mirror mirror, @Nullable Entry next, int depth) {}

  private final Classes classes;
  @CompilationFinal private @Nullable Entry cache;
  @CompilationFinal private boolean isGeneric;

  AllocateInstanceNode(GuestMethod method, Classes classes) {
    super(method);
    this.classes = classes;
  }

  @Override
  public Object call(@Nullable Object[] arguments) {
    return allocate((GuestObject) nonNull(arguments[2]));
  }

  @ExplodeLoop(kind = LoopExplosionKind.FULL_EXPLODE_UNTIL_RETURN)
  GuestObject allocate(GuestObject classObject) {
    for (Entry entry = cache; entry != null; entry = entry.next) {
      if (entry.classObject == classObject) {
        return Allocation.newInstance(entry.mirror);
      }
    }
    if (isGeneric) {
      enterSlowPath();
    } else {
      beginSpecializing();
      extendCache(classObject);
    }
    return allocateUncached(classObject);
  }

  private void extendCache(GuestObject classObject) {
    // If the class is refused, or is still being initialized, this node stays generic.
    isGeneric = true;
    InstanceClass type = instantiable(classObject);
    Entry first = cache;
    int depth = first == null ? 0 : first.depth;
    if (depth < CACHE_LIMIT && type.initialization().isComplete()) {
      noteCached(type);
      cache = new Entry(classObject, type.mirror(), first, depth + 1);
      isGeneric = false;
    }
  }

  @TruffleBoundary
  private GuestObject allocateUncached(GuestObject classObject) {
    return Allocation.newInstance(instantiable(classObject));
  }

  private InstanceClass instantiable(GuestObject classObject) {
    GuestClass type = classes.fromClassObject(classObject);
    if (!(type instanceof InstanceClass concrete) || concrete.isAbstract()) {
      throw Throw.of(
          "java/lang/InstantiationException",
          type instanceof PrimitiveClass ? null : type.javaName());
    } else if (concrete.isBootClass("java/lang/Class")) {
      throw Throw.of("java/lang/IllegalAccessException", type.javaName());
    }
    concrete.initialization().ensureOrFreeze();
    return concrete;
  }
}
