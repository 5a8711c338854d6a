package dev.granita.verify;

import dev.granita.classfile.BadClassException;
import dev.granita.classfile.RawClassFile;
import java.lang.classfile.ClassFile;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the verifier finds in one method with code, whose class is verified or trusted. It loads
 * classes only for old code, and for code that has no stack maps. It serves one thread at a time.
 */
public final class MethodAnalysis {
  private final MethodBody method;

  /** Null if the method's stack maps are sound. */
  private final @Nullable TypeInference inference;

  /** {@code methodIndex} is the method's position among those of the class file. */
  public MethodAnalysis(RawClassFile file, Hierarchy hierarchy, int methodIndex) {
    int member = file.methods() + 2;
    for (int i = 0; i < methodIndex; i++) {
      member = file.endOfMember(member);
    }
    // Only a full check tells whether the stack maps of version 50 are right.
    boolean comparesClasses = file.version() == ClassFile.JAVA_6_VERSION;
    ClassTypes types = new ClassTypes(file, hierarchy.currentClass());
    method =
        Objects.requireNonNull(
            MethodBody.at(new Subtyping(types, hierarchy, comparesClasses), member));
    method.wordsMoved = new int[2 * method.code.length()];
    inference = hasSoundStackMaps() ? null : new TypeInference(method);
    if (inference != null) {
      inference.run();
    }
  }

  /** Classes that the VM generates have no stack maps, whatever their version. */
  private boolean hasSoundStackMaps() {
    try {
      new TypeChecker(method).run();
      return true;
    } catch (BadClassException e) {
      return false;
    }
  }

  /** The types before an instruction, or null if there is none there, or nothing can reach it. */
  public @Nullable FrameTypes typesBefore(int bci) {
    InstructionRules rules = inference != null ? inference : new TypeChecker(method);
    Frame frame = bci >= 0 && rules.shape.isInstruction(bci) ? rules.frameBefore(bci) : null;
    return frame == null ? null : FrameTypes.of(method, frame);
  }

  /** How many words an instruction takes off the stack. Shuffles and {@code jsr} do not count. */
  public int wordsPopped(int bci) {
    return Objects.requireNonNull(method.wordsMoved)[2 * bci];
  }

  /** How many words an instruction then puts on the stack. */
  public int wordsPushed(int bci) {
    return Objects.requireNonNull(method.wordsMoved)[2 * bci + 1];
  }

  /** Where a reachable {@code ret} may lead, in ascending order. */
  public int[] returnSites(int ret) {
    BitSet calls = Objects.requireNonNull(inference).callsEndedBy(ret);
    return calls.stream().map(method.code::next).toArray();
  }

  /** The name that the debug information gives a local variable at an instruction, if any. */
  public @Nullable String variableName(int local, int bci) {
    RawClassFile file = method.file;
    for (int at : method.variables()) {
      int start = file.u2(at);
      if (file.u2(at + 8) == local && start <= bci && bci <= start + file.u2(at + 2)) {
        return file.text(file.u2(at + 4));
      }
    }
    return null;
  }
}
