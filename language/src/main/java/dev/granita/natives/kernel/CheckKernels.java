package dev.granita.natives.kernel;

import static dev.granita.call.Declined.requireBounds;
import static dev.granita.call.Declined.requireIndex;
import static dev.granita.call.Declined.requireRange;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import org.jspecify.annotations.Nullable;

/**
 * The checks of arguments that the class library makes everywhere. A failure is the JDK's to
 * report.
 */
@Natives({"java/util/Objects", "jdk/internal/util/Preconditions"})
final class CheckKernels {
  private CheckKernels() {}

  @Native(leaf = true)
  static Object requireNonNull(Object object) {
    return object;
  }

  @Native(leaf = true, descriptor = "(Ljava/lang/Object;Ljava/lang/String;)Ljava/lang/Object;")
  static Object requireNonNull(Object object, @Nullable Object message) {
    return object;
  }

  @Native(leaf = true)
  static int checkIndex(int index, int length) {
    requireIndex(index, length);
    return index;
  }

  @Native(leaf = true)
  static int checkIndex(int index, int length, @Nullable Object formatter) {
    return checkIndex(index, length);
  }

  @Native(leaf = true)
  static int checkFromToIndex(int from, int to, int length) {
    requireBounds(from, to, length);
    return from;
  }

  @Native(leaf = true)
  static int checkFromToIndex(int from, int to, int length, @Nullable Object formatter) {
    return checkFromToIndex(from, to, length);
  }

  @Native(leaf = true)
  static int checkFromIndexSize(int from, int count, int length) {
    requireRange(from, count, length);
    return from;
  }

  @Native(leaf = true)
  static int checkFromIndexSize(int from, int count, int length, @Nullable Object formatter) {
    return checkFromIndexSize(from, count, length);
  }
}
