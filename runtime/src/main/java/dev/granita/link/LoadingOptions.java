package dev.granita.link;

import dev.granita.classfile.BootPath;
import java.util.Map;

/**
 * The options of {@code java} that change how classes load.
 *
 * @param allowsPreview whether a class may depend on preview features
 * @param flattens whether fields and arrays of value classes may be flat
 */
public record LoadingOptions(
    BootPath bootPath, boolean allowsPreview, ClassLog log, boolean flattens) {
  static LoadingOptions none() {
    return new LoadingOptions(new BootPath(Map.of()), false, new ClassLog(null), true);
  }
}
