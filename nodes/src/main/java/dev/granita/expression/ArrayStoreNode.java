package dev.granita.expression;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.base.StatementNode;
import dev.granita.classfile.Kind;
import dev.granita.model.GuestException;
import dev.granita.model.Instruction;
import dev.granita.model.Throw;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The array stores. Mirrors have their guest classes' supertypes, so the host checks the type. */
public final class ArrayStoreNode extends StatementNode implements Instruction {
  private final Kind element;
  private final int bci;
  @Child private ExpressionNode array;
  @Child private ExpressionNode index;
  @Child private ExpressionNode value;
  private final ArrayClassProfile arrayClass;
  @CompilationFinal private boolean sawBooleans;
  @CompilationFinal private boolean sawWrongType;

  public ArrayStoreNode(
      Kind element, int bci, ExpressionNode array, ExpressionNode index, ExpressionNode value) {
    this.element = element;
    this.bci = bci;
    this.array = array;
    this.index = index;
    this.value = value;
    this.arrayClass = ArrayClassProfile.of(element);
  }

  @Override
  public int bci() {
    return bci;
  }

  @Override
  public void execute(VirtualFrame frame) {
    Object object = array.asObject(frame);
    int at = index.asInt(frame);
    switch (element) {
      case REFERENCE -> storeReference(object, at, value.asObject(frame));
      case LONG -> {
        long stored = value.asLong(frame);
        long[] elements = (long[]) nonNull(object);
        elements[inBounds(at, elements.length)] = stored;
      }
      case FLOAT -> {
        float stored = value.asFloat(frame);
        float[] elements = (float[]) nonNull(object);
        elements[inBounds(at, elements.length)] = stored;
      }
      case DOUBLE -> {
        double stored = value.asDouble(frame);
        double[] elements = (double[]) nonNull(object);
        elements[inBounds(at, elements.length)] = stored;
      }
      default -> storeInt(object, at, value.asInt(frame));
    }
  }

  private void storeInt(@Nullable Object object, int at, int stored) {
    if (element == Kind.INT) {
      int[] ints = (int[]) nonNull(object);
      ints[inBounds(at, ints.length)] = stored;
    } else if (element == Kind.CHAR) {
      char[] chars = (char[]) nonNull(object);
      chars[inBounds(at, chars.length)] = (char) stored;
    } else if (element == Kind.SHORT) {
      short[] shorts = (short[]) nonNull(object);
      shorts[inBounds(at, shorts.length)] = (short) stored;
    } else if (nonNull(object) instanceof byte[] bytes) {
      bytes[inBounds(at, bytes.length)] = (byte) stored;
    } else {
      if (!sawBooleans) {
        CompilerDirectives.transferToInterpreterAndInvalidate();
        sawBooleans = true;
      }
      boolean[] booleans = (boolean[]) nonNull(object);
      booleans[inBounds(at, booleans.length)] = (stored & 1) != 0;
    }
  }

  private void storeReference(@Nullable Object object, int at, @Nullable Object stored) {
    @Nullable Object[] elements = arrayClass.cast(this, nonNull(object));
    if (elements == null) {
      if (!arrayClass.wrappedArrays().store(nonNull(object), at, stored)) {
        throw wrongType(Objects.requireNonNull(stored));
      }
      return;
    }
    inBounds(at, elements.length);
    // A failed host check deoptimizes, so a site that has seen one tests first.
    if (sawWrongType
        && stored != null
        && !elements.getClass().getComponentType().isInstance(stored)) {
      throw wrongType(stored);
    }
    try {
      elements[at] = stored;
    } catch (ArrayStoreException e) {
      CompilerDirectives.transferToInterpreterAndInvalidate();
      sawWrongType = true;
      throw wrongType(Objects.requireNonNull(stored));
    }
  }

  @TruffleBoundary
  private GuestException wrongType(Object stored) {
    enterSlowPath();
    return Throw.of("java/lang/ArrayStoreException", jvm().classes().classOf(stored).javaName());
  }
}
