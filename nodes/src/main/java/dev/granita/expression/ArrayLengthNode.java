package dev.granita.expression;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.classfile.Kind;
import dev.granita.model.Instruction;
import dev.granita.model.ReferenceArrays;
import org.jspecify.annotations.Nullable;

/** {@code arraylength}. A site sees arrays of one kind, so this compiles to a cast and a load. */
public final class ArrayLengthNode extends ExpressionNode implements Instruction {
  private final int bci;
  @Child private ExpressionNode array;
  @CompilationFinal private Kind element = Kind.VOID;
  private final ArrayClassProfile arrayClass = ArrayClassProfile.of(Kind.REFERENCE);

  public ArrayLengthNode(int bci, ExpressionNode array) {
    super(Kind.INT);
    this.bci = bci;
    this.array = array;
  }

  @Override
  public int bci() {
    return bci;
  }

  @Override
  protected int executeInt(VirtualFrame frame) {
    Object object = nonNull(array.asObject(frame));
    return switch (element) {
      case REFERENCE -> lengthOfReferences(object);
      case BYTE -> ((byte[]) object).length;
      case CHAR -> ((char[]) object).length;
      case INT -> ((int[]) object).length;
      case LONG -> ((long[]) object).length;
      case BOOLEAN -> ((boolean[]) object).length;
      case SHORT -> ((short[]) object).length;
      case FLOAT -> ((float[]) object).length;
      case DOUBLE -> ((double[]) object).length;
      case VOID -> specialize(object);
    };
  }

  private int lengthOfReferences(Object object) {
    @Nullable Object[] elements = arrayClass.cast(this, object);
    return elements != null ? elements.length : arrayClass.wrappedArrays().length(object);
  }

  private int specialize(Object object) {
    CompilerDirectives.transferToInterpreterAndInvalidate();
    element = Kind.of(object.getClass().getName().charAt(1));
    return ReferenceArrays.length(object);
  }
}
