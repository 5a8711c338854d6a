package dev.granita.natives.continuation;

import dev.granita.classfile.Bytecode;
import dev.granita.classfile.ClassFiles;
import dev.granita.model.GuestMethod;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.classfile.Opcode;
import java.lang.classfile.attribute.CodeAttribute;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.constantpool.ConstantPool;
import java.lang.classfile.constantpool.DoubleEntry;
import java.lang.classfile.constantpool.DynamicConstantPoolEntry;
import java.lang.classfile.constantpool.FloatEntry;
import java.lang.classfile.constantpool.IntegerEntry;
import java.lang.classfile.constantpool.LongEntry;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.constantpool.MethodHandleEntry;
import java.lang.classfile.constantpool.MethodTypeEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.classfile.constantpool.StringEntry;
import java.lang.classfile.constantpool.Utf8Entry;
import java.lang.classfile.instruction.ExceptionCatch;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A method's code, apart from the layout of its class file. An edit elsewhere in the class
 * renumbers the constants, which can turn an {@code ldc} into an {@code ldc_w} and so move all that
 * follows. So constants are spelt out, and positions count instructions and not bytes.
 *
 * <p>Streams hold the hash: nothing about it may change within a version of the format.
 */
final class MethodCode {
  final Bytecode code;
  private final GuestMethod method;
  private final CodeAttribute attribute;

  /** The bytecode index of each instruction, and then the length of the code. */
  private final int[] starts;

  private final String hash;

  MethodCode(GuestMethod method) {
    this.method = method;
    attribute = (CodeAttribute) method.model().code().orElseThrow();
    Bytecode bytecode = new Bytecode(attribute);
    code = bytecode;
    starts =
        IntStream.concat(
                IntStream.iterate(0, bci -> bci < bytecode.length(), bytecode::next),
                IntStream.of(bytecode.length()))
            .toArray();
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      write(new DataOutputStream(new DigestOutputStream(OutputStream.nullOutputStream(), digest)));
      hash = HexFormat.of().formatHex(digest.digest());
    } catch (IOException | NoSuchAlgorithmException e) {
      throw new AssertionError(e);
    }
  }

  String hash() {
    return hash;
  }

  int instructionAt(int bci) {
    return Arrays.binarySearch(starts, bci);
  }

  /** The bytecode index of an instruction, or -1 if there is none of that number. */
  int bciOf(int instruction) {
    return instruction >= 0 && instruction < starts.length - 1 ? starts[instruction] : -1;
  }

  private void write(DataOutputStream out) throws IOException {
    out.writeBoolean(method.isStatic());
    out.writeInt(starts.length - 1);
    for (int i = 0; i < starts.length - 1; i++) {
      writeInstruction(out, starts[i]);
    }
    for (ExceptionCatch handler : attribute.exceptionHandlers()) {
      out.writeInt(instructionAt(attribute.labelToBci(handler.tryStart())));
      out.writeInt(instructionAt(attribute.labelToBci(handler.tryEnd())));
      out.writeInt(instructionAt(attribute.labelToBci(handler.handler())));
      out.writeUTF(handler.catchType().map(ClassEntry::asInternalName).orElse(""));
    }
  }

  private void writeInstruction(DataOutputStream out, int bci) throws IOException {
    Opcode opcode = code.opcodeAt(bci);
    out.writeByte(
        switch (opcode) {
          case LDC_W -> Opcode.LDC.bytecode();
          case GOTO_W -> Opcode.GOTO.bytecode();
          default -> code.u1(bci);
        });
    int plainBytes = bci + 1;
    if (opcode.kind() == Opcode.Kind.BRANCH || opcode.kind() == Opcode.Kind.DISCONTINUED_JSR) {
      out.writeInt(instructionAt(code.target(bci)));
      return;
    } else if (opcode == Opcode.TABLESWITCH || opcode == Opcode.LOOKUPSWITCH) {
      out.writeInt(instructionAt(code.defaultTarget(bci)));
      out.writeInt(code.caseCount(bci));
      for (int i = 0; i < code.caseCount(bci); i++) {
        out.writeInt(code.caseKey(bci, i));
        out.writeInt(instructionAt(code.caseTarget(bci, i)));
      }
      return;
    } else if (namesConstant(opcode)) {
      ConstantPool pool = method.owner().model().constantPool();
      int index = opcode == Opcode.LDC ? code.u1(bci + 1) : code.u2(bci + 1);
      writeConstant(out, pool.entryByIndex(index), new ArrayList<>(0));
      plainBytes += opcode == Opcode.LDC ? 1 : 2;
    }
    for (int at = plainBytes; at < code.next(bci); at++) {
      out.writeByte(code.u1(at));
    }
  }

  private static boolean namesConstant(Opcode opcode) {
    return switch (opcode.kind()) {
      case FIELD_ACCESS, INVOKE, INVOKE_DYNAMIC, TYPE_CHECK -> true;
      case NEW_OBJECT, NEW_REF_ARRAY, NEW_MULTI_ARRAY -> true;
      default -> opcode == Opcode.LDC || opcode == Opcode.LDC_W || opcode == Opcode.LDC2_W;
    };
  }

  /** Dynamic constants can share arguments or form a cycle, so {@code seen} has those met. */
  private static void writeConstant(DataOutputStream out, PoolEntry entry, List<Integer> seen)
      throws IOException {
    out.writeByte(entry.tag());
    switch (entry) {
      case IntegerEntry number -> out.writeInt(number.intValue());
      case FloatEntry number -> out.writeFloat(number.floatValue());
      case LongEntry number -> out.writeLong(number.longValue());
      case DoubleEntry number -> out.writeDouble(number.doubleValue());
      case StringEntry string -> writeTexts(out, string.utf8());
      case ClassEntry type -> writeTexts(out, type.name());
      case MethodTypeEntry type -> writeTexts(out, type.descriptor());
      case MemberRefEntry member ->
          writeTexts(out, member.owner().name(), member.name(), member.type());
      case MethodHandleEntry handle -> {
        out.writeByte(handle.kind());
        writeConstant(out, handle.reference(), seen);
      }
      case DynamicConstantPoolEntry dynamic -> {
        int earlier = seen.indexOf(dynamic.index());
        out.writeInt(earlier);
        if (earlier < 0) {
          seen.add(dynamic.index());
          writeTexts(out, dynamic.name(), dynamic.type());
          writeConstant(out, ClassFiles.bootstrapOf(dynamic).bootstrapMethod(), seen);
          out.writeInt(ClassFiles.bootstrapOf(dynamic).arguments().size());
          for (PoolEntry argument : ClassFiles.bootstrapOf(dynamic).arguments()) {
            writeConstant(out, argument, seen);
          }
        }
      }
      default -> throw new AssertionError("verified code names " + entry);
    }
  }

  private static void writeTexts(DataOutputStream out, Utf8Entry... texts) throws IOException {
    for (Utf8Entry text : texts) {
      out.writeUTF(text.stringValue());
    }
  }
}
