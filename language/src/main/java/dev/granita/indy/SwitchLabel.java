package dev.granita.indy;

import dev.granita.classfile.Kind;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestField;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;

/** One case of a pattern switch. */
sealed interface SwitchLabel {
  /** Jumps to {@code mismatch} unless this matches the selector, which is local 0 and not null. */
  void emitTest(CodeBuilder code, Label mismatch);

  record OfType(GuestClass type) implements SwitchLabel {
    @Override
    public void emitTest(CodeBuilder code, Label mismatch) {
      code.aload(0).instanceOf(CallType.symbolOf(type)).ifeq(mismatch);
    }
  }

  record OfString(String text) implements SwitchLabel {
    @Override
    public void emitTest(CodeBuilder code, Label mismatch) {
      code.ldc(text)
          .aload(0)
          .invokevirtual(
              ConstantDescs.CD_String,
              "equals",
              MethodTypeDesc.of(ConstantDescs.CD_boolean, ConstantDescs.CD_Object))
          .ifeq(mismatch);
    }
  }

  /** Matches any {@code Number} or {@code Character} with this value as an int. */
  record OfInt(int value) implements SwitchLabel {
    @Override
    public void emitTest(CodeBuilder code, Label mismatch) {
      Label notNumber = code.newLabel();
      Label compare = code.newLabel();
      unbox(code, Conversions.NUMBER, Kind.INT, notNumber);
      code.goto_(compare).labelBinding(notNumber);
      unbox(code, ConstantDescs.CD_Character, Kind.CHAR, mismatch);
      code.labelBinding(compare).loadConstant(value).if_icmpne(mismatch);
    }

    private static void unbox(CodeBuilder code, ClassDesc box, Kind kind, Label otherwise) {
      code.aload(0).instanceOf(box).ifeq(otherwise).aload(0).checkcast(box);
      Conversions.callValueMethod(code, box, kind);
    }
  }

  record OfEnum(GuestField constant) implements SwitchLabel {
    @Override
    public void emitTest(CodeBuilder code, Label mismatch) {
      // The type test keeps a selector of another class from initializing the enum.
      ClassDesc type = CallType.symbolOf(constant.owner());
      code.aload(0).instanceOf(type).ifeq(mismatch);
      code.aload(0).getstatic(type, constant.name(), type).if_acmpne(mismatch);
    }
  }
}
