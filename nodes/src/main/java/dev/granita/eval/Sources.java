package dev.granita.eval;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.source.Source;
import dev.granita.base.StartupException;
import dev.granita.classfile.GuestApi;
import dev.granita.interop.Bindings;
import dev.granita.interop.Border;
import dev.granita.link.Classes;
import dev.granita.model.Allocation;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestLoader;
import dev.granita.model.GuestMethod;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** The sources that one context has evaluated, and the classes that they declared. */
public final class Sources implements Bindings.Declarations {
  private static final String WRAPPER = "Eval$";

  private final Border border;
  private final Map<String, byte[]> declared = new ConcurrentHashMap<>();
  private final Map<GuestLoader, Map<String, Source>> origins = new ConcurrentHashMap<>();
  private final AtomicInteger serial = new AtomicInteger();
  private final ReentrantLock lock = new ReentrantLock();
  private volatile @Nullable GuestObject loader;

  /** Counts the sources that declared classes, any of which may change what a name means. */
  private final AtomicInteger generation = new AtomicInteger();

  public Sources(Border border) {
    this.border = border;
  }

  @Override
  public @Nullable GuestObject loader() {
    return loader;
  }

  @Override
  public List<String> names() {
    return declared.keySet().stream().filter(name -> !name.contains("$")).sorted().toList();
  }

  /** Compiles now, so that errors come from parsing. */
  public CallTarget parse(Source source, List<String> parameters) {
    return new SourceRootNode(this, source, parameters).getCallTarget();
  }

  /** The source that declared a class, if one did. */
  public @Nullable Source sourceOf(InstanceClass type) {
    return origins.getOrDefault(type.loader(), Map.of()).get(type.javaName());
  }

  Border border() {
    return border;
  }

  int generation() {
    return generation.get();
  }

  Program compile(Source source, List<String> parameters) {
    if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
      throw new StartupException("evaluating a source needs the module jdk.compiler on the host");
    }
    return SourceCompiler.compile(
        border.jvm().settings(),
        Map.copyOf(declared),
        source,
        WRAPPER + serial.incrementAndGet(),
        parameters);
  }

  /** Makes a program's classes known, and loads its entry. The thread is in the guest. */
  @Nullable GuestClass install(Program program, Source source) {
    Classes classes = border.jvm().classes();
    GuestObject owner;
    TruffleSafepoint.setBlockedThreadInterruptible(null, ReentrantLock::lockInterruptibly, lock);
    try {
      owner = loaderFor(program);
      GuestMethod add = owner.guestClass().method("add", "(Ljava/lang/String;[B)V");
      boolean declares = false;
      for (Map.Entry<String, byte[]> file : program.classFiles().entrySet()) {
        byte[] copy = Allocation.adopt(classes.allocationMeter(), file.getValue().clone());
        origins
            .computeIfAbsent(classes.loaderOf(owner), _ -> new ConcurrentHashMap<>())
            .put(file.getKey(), source);
        add.invoke(owner, classes.strings().toGuest(file.getKey()), copy);
        if (!file.getKey().contains(WRAPPER)) {
          declared.put(file.getKey(), file.getValue());
          declares = true;
        }
      }
      generation.addAndGet(declares ? 1 : 0);
    } finally {
      lock.unlock();
    }
    return program.entry() == null
        ? null
        : classes.loading().load(classes.loaderOf(owner), program.entry().replace('.', '/'));
  }

  /** Sources share a loader, and so their packages, until one gives a name a new meaning. */
  private GuestObject loaderFor(Program program) {
    Classes classes = border.jvm().classes();
    GuestObject last = loader;
    if (last != null
        && program.classFiles().keySet().stream()
            .noneMatch(name -> isTaken(classes.loaderOf(last), name))) {
      return last;
    }
    GuestObject fresh =
        Allocation.construct(
            classes.bootClass(GuestApi.SOURCE_LOADER),
            "(Ljava/lang/ClassLoader;)V",
            last != null ? last : classes.systemLoader());
    loader = fresh;
    return fresh;
  }

  private boolean isTaken(GuestLoader current, String name) {
    return declared.containsKey(name) || current.loadedClass(name.replace('.', '/')) != null;
  }
}
