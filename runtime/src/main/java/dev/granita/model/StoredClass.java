package dev.granita.model;

import java.lang.classfile.ClassModel;
import org.jspecify.annotations.Nullable;

/**
 * What a snapshot knows about a class. The class asks for each part when it first needs it, so one
 * that a program never touches is never even parsed.
 */
public interface StoredClass {
  ClassModel parse();

  MirrorLayout layout();

  /** Whether some class of the snapshot overrides the method. */
  boolean isOverridden(GuestMethod method);

  /** Gives the new slot of a static field the value that it had. */
  void restoreStatic(GuestField field, Slot slot);

  /** What a call site was linked to, by its key in {@link ConstantPool#linkedCalls}. */
  @Nullable LinkedCall linkedCall(long key);
}
