package dev.granita.expression;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.classfile.Kind;
import dev.granita.model.Instruction;
import org.jspecify.annotations.Nullable;

/** The array loads. Guest arrays are host arrays, so each is the host's own load. */
public final class ArrayLoadNode extends ExpressionNode implements Instruction {
  private final Kind element;
  private final int bci;
  @Child private ExpressionNode array;
  @Child private ExpressionNode index;
  @CompilationFinal private boolean sawBooleans;
  private final ArrayClassProfile arrayClass;

  public ArrayLoadNode(Kind element, int bci, ExpressionNode array, ExpressionNode index) {
    super(element);
    this.element = element;
    this.bci = bci;
    this.array = array;
    this.index = index;
    this.arrayClass = ArrayClassProfile.of(element);
  }

  @Override
  public int bci() {
    return bci;
  }

  @Override
  protected int executeInt(VirtualFrame frame) {
    Object object = array.asObject(frame);
    int at = index.asInt(frame);
    if (element == Kind.INT) {
      int[] ints = (int[]) nonNull(object);
      return ints[inBounds(at, ints.length)];
    } else if (element == Kind.CHAR) {
      char[] chars = (char[]) nonNull(object);
      return chars[inBounds(at, chars.length)];
    } else if (element == Kind.SHORT) {
      short[] shorts = (short[]) nonNull(object);
      return shorts[inBounds(at, shorts.length)];
    } else if (nonNull(object) instanceof byte[] bytes) {
      return bytes[inBounds(at, bytes.length)];
    }
    if (!sawBooleans) {
      CompilerDirectives.transferToInterpreterAndInvalidate();
      sawBooleans = true;
    }
    boolean[] booleans = (boolean[]) nonNull(object);
    return booleans[inBounds(at, booleans.length)] ? 1 : 0;
  }

  @Override
  protected long executeLong(VirtualFrame frame) {
    Object object = array.asObject(frame);
    int at = index.asInt(frame);
    long[] elements = (long[]) nonNull(object);
    return elements[inBounds(at, elements.length)];
  }

  @Override
  protected float executeFloat(VirtualFrame frame) {
    Object object = array.asObject(frame);
    int at = index.asInt(frame);
    float[] elements = (float[]) nonNull(object);
    return elements[inBounds(at, elements.length)];
  }

  @Override
  protected double executeDouble(VirtualFrame frame) {
    Object object = array.asObject(frame);
    int at = index.asInt(frame);
    double[] elements = (double[]) nonNull(object);
    return elements[inBounds(at, elements.length)];
  }

  @Override
  protected @Nullable Object executeObject(VirtualFrame frame) {
    Object object = array.asObject(frame);
    int at = index.asInt(frame);
    @Nullable Object[] elements = arrayClass.cast(this, nonNull(object));
    return elements != null
        ? elements[inBounds(at, elements.length)]
        : arrayClass.wrappedArrays().load(nonNull(object), at);
  }
}
