package dev.granita.eval;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A compiled source.
 *
 * @param classFiles by binary name
 * @param entry the class that has the statements, or else the unit's main or first class, if any
 * @param hasStatements whether the entry is a class of our own, whose {@link #RUN} runs them
 */
record Program(Map<String, byte[]> classFiles, @Nullable String entry, boolean hasStatements) {
  static final String RUN = "run$";
}
