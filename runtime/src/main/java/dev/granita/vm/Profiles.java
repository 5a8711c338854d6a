package dev.granita.vm;

import dev.granita.model.GuestMethod;
import dev.granita.model.InstanceClass;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The profiles of a context that trains an application cache, or starts from one. */
public final class Profiles {
  private final Map<String, MethodProfile> byMethod = new ConcurrentHashMap<>();
  private final Set<String> classNames = ConcurrentHashMap.newKeySet();
  private final boolean isTraining;
  private final CompilerGate gate;

  Profiles(Settings settings) {
    isTraining = settings.caches().output() != null;
    gate = new CompilerGate(settings.ownsProcess());
  }

  public CompilerGate gate() {
    return gate;
  }

  /** Null if there is none and none is being made. Only the built-in loaders' classes recur. */
  public @Nullable MethodProfile of(GuestMethod method) {
    InstanceClass owner = method.owner();
    if (!(isTraining || classNames.contains(owner.name()))
        || owner.isHidden()
        || !owner.loader().isBuiltIn()) {
      return null;
    }
    String key = owner.name() + "." + method.index();
    return isTraining ? named(key) : byMethod.get(key);
  }

  /** The profile for a key of {@link #all}, which is made if need be. */
  public MethodProfile named(String key) {
    classNames.add(classNameIn(key));
    return byMethod.computeIfAbsent(key, _ -> new MethodProfile());
  }

  public static String classNameIn(String key) {
    return key.substring(0, key.indexOf('.'));
  }

  public Map<String, MethodProfile> all() {
    return new TreeMap<>(byMethod);
  }
}
