package dev.granita.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Classes that a cache has put into a loader's dictionary. No guest code runs to get at them. */
public interface PreloadedClasses {
  /** The class of the given internal name, which the loader then has. It is built at first use. */
  @Nullable InstanceClass find(String name);

  List<String> names();
}
