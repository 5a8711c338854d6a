package dev.granita.varhandle;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import com.oracle.truffle.api.nodes.ExplodeLoop.LoopExplosionKind;
import dev.granita.base.GuestNode;
import dev.granita.base.PoolReference;
import dev.granita.call.CalleeNode;
import dev.granita.call.InvokeLinker;
import dev.granita.link.Classes;
import dev.granita.vm.Jvm;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A call to an access mode. It knows a few handles by identity, a test that folds for a constant
 * one. Once it meets two handles of one shape, it compares shapes. Shapes beyond its cache go to a
 * table. Each step is taken once, so the site soon stops invalidating its compiled code.
 */
public final class VarHandleCallNode extends CalleeNode {
  private static final int CACHE_LIMIT = 4;
  private static final int TABLE_LIMIT = 256;

  private final Classes classes;
  private final Site site;
  @Child private JdkPathNode jdk;
  @Children private Entry[] cache = new Entry[0];
  @CompilationFinal private boolean comparesShapes;
  @CompilationFinal private @Nullable Map<Shape, Entry> table;

  public VarHandleCallNode(Jvm jvm, InvokeLinker linker, PoolReference reference) {
    classes = jvm.classes();
    site = new Site(jvm, linker, reference);
    jdk = new JdkPathNode(linker, reference);
  }

  @Override
  @ExplodeLoop(kind = LoopExplosionKind.FULL_EXPLODE_UNTIL_RETURN)
  public @Nullable Object call(@Nullable Object[] arguments) {
    Object handle = Objects.requireNonNull(arguments[AccessNode.HANDLE]);
    boolean byShape = comparesShapes;
    Shape shape = byShape ? ShapeReader.shapeOf(classes, handle) : null;
    for (Entry entry : cache) {
      if (byShape ? entry.shape.equals(shape) : entry.handle == handle) {
        return entry.execute(arguments, jdk);
      }
    }
    Map<Shape, Entry> overflow = table;
    if (overflow != null) {
      return callFromTable(overflow, handle, arguments);
    }
    beginSpecializing();
    return extendCache(handle).execute(arguments, jdk);
  }

  private Entry extendCache(Object handle) {
    Shape shape = ShapeReader.shapeOf(classes, handle);
    Entry[] entries = cache;
    for (Entry entry : entries) {
      if (entry.shape.equals(shape)) {
        comparesShapes = true;
        return entry;
      }
    }
    Entry added = newEntry(handle, shape);
    if (entries.length < CACHE_LIMIT) {
      Entry[] longer = Arrays.copyOf(entries, entries.length + 1);
      longer[entries.length] = added;
      cache = insert(longer);
    } else {
      comparesShapes = true;
      table = new ConcurrentHashMap<>();
    }
    return added;
  }

  @TruffleBoundary
  private @Nullable Object callFromTable(
      Map<Shape, Entry> entries, Object handle, @Nullable Object[] arguments) {
    Shape shape = ShapeReader.shapeOf(classes, handle);
    Entry entry = entries.get(shape);
    if (entry == null) {
      enterVm();
      if (entries.size() >= TABLE_LIMIT) {
        entries.clear();
      }
      entry = newEntry(handle, shape);
      entries.put(shape, entry);
    }
    return entry.execute(arguments, jdk);
  }

  private Entry newEntry(Object handle, Shape shape) {
    return insert(new Entry(handle, shape, site.link(shape)));
  }

  /** What the site does for one shape, and the first handle that it saw with that shape. */
  private static final class Entry extends GuestNode {
    private final Object handle;
    private final Shape shape;
    @Child private @Nullable AccessNode access;

    Entry(Object handle, Shape shape, @Nullable AccessNode access) {
      this.handle = handle;
      this.shape = shape;
      this.access = access;
    }

    @Nullable Object execute(@Nullable Object[] arguments, CalleeNode jdk) {
      return access == null ? jdk.call(arguments) : access.execute(arguments, jdk);
    }
  }
}
