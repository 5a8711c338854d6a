package dev.granita.natives.kernel;

import static dev.granita.call.Declined.requireBounds;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.call.Declined;
import dev.granita.call.NativeNode;
import dev.granita.model.Allocation;
import dev.granita.model.AllocationMeter;
import dev.granita.model.ReferenceArrays;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;

/** {@code Arrays.copyOf} and {@code copyOfRange}, by which collections and buffers grow. */
@Natives("java/util/Arrays")
final class ArrayCopyKernels {
  private static final int OBJECTS_BRANCH = 1;
  private static final int OTHER_REFERENCES_BRANCH = 2;

  private final AllocationMeter meter;

  ArrayCopyKernels(Jvm jvm) {
    meter = jvm.classes().allocationMeter();
  }

  @Native(leaf = true, descriptor = "([BI)[B")
  Object copyOf(byte[] source, int length) {
    return copyOfRange(source, 0, length);
  }

  @Native(leaf = true, descriptor = "([CI)[C")
  Object copyOf(char[] source, int length) {
    return copyOfRange(source, 0, length);
  }

  @Native(leaf = true, descriptor = "([II)[I")
  Object copyOf(int[] source, int length) {
    return copyOfRange(source, 0, length);
  }

  @Native(leaf = true, descriptor = "([JI)[J")
  Object copyOf(long[] source, int length) {
    return copyOfRange(source, 0, length);
  }

  @Native(leaf = true, descriptor = "([Ljava/lang/Object;I)[Ljava/lang/Object;")
  Object copyOf(NativeNode site, Object[] source, int length) {
    return copyOfRange(site, source, 0, length);
  }

  @Native(leaf = true, descriptor = "([BII)[B")
  Object copyOfRange(byte[] source, int from, int to) {
    return copy(byte.class, source, source.length, from, to);
  }

  @Native(leaf = true, descriptor = "([CII)[C")
  Object copyOfRange(char[] source, int from, int to) {
    return copy(char.class, source, source.length, from, to);
  }

  @Native(leaf = true, descriptor = "([III)[I")
  Object copyOfRange(int[] source, int from, int to) {
    return copy(int.class, source, source.length, from, to);
  }

  @Native(leaf = true, descriptor = "([JII)[J")
  Object copyOfRange(long[] source, int from, int to) {
    return copy(long.class, source, source.length, from, to);
  }

  @Native(leaf = true, descriptor = "([Ljava/lang/Object;II)[Ljava/lang/Object;")
  Object copyOfRange(NativeNode site, Object[] source, int from, int to) {
    if (source.getClass() == Object[].class) {
      site.enterBranch(OBJECTS_BRANCH);
      return copy(
          Object.class,
          CompilerDirectives.castExact(source, Object[].class),
          source.length,
          from,
          to);
    }
    site.enterBranch(OTHER_REFERENCES_BRANCH);
    Declined.require(!ReferenceArrays.isWrapped(source));
    requireCopyable(source.length, from, to);
    return copyReferences(source, from, to);
  }

  @TruffleBoundary
  private Object copyReferences(Object[] source, int from, int to) {
    return copy(source.getClass().getComponentType(), source, source.length, from, to);
  }

  private Object copy(Class<?> component, Object source, int length, int from, int to) {
    requireCopyable(length, from, to);
    Object copy = Allocation.newArray(meter, component, to - from);
    System.arraycopy(source, from, copy, 0, Math.min(to, length) - from);
    return copy;
  }

  /** A copy may reach past the end of its source, but not start there. */
  private static void requireCopyable(int length, int from, int to) {
    requireBounds(0, from, Math.min(to, length));
  }
}
