package dev.granita.continuation;

import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One frame on its way between the VM and a stream. The VM makes and reads these by their members'
 * names, and does all checks against the code.
 *
 * @param instruction how many instructions precede the call that the frame is in
 * @param places for each value, its local variable, or -1 on the operand stack
 * @param tags for each value, one of {@code IFJDLU}
 * @param bits the primitive values, and the numbers of uninitialized objects
 * @param references the references, and the classes of uninitialized objects
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record StoredFrame(
    Class<?> owner,
    String name,
    String descriptor,
    byte[] codeHash,
    int instruction,
    int[] places,
    byte[] tags,
    long[] bits,
    @Nullable Object[] references) {
  private static final int HASH_BYTES = 32;

  /** A method has at most 65535 local variables, and as many stack entries. */
  private static final int MAX_VALUES = 2 * 65535;

  static void writeAll(StoredFrame[] frames, ObjectOutputStream out) throws IOException {
    out.writeInt(frames.length);
    for (StoredFrame frame : frames) {
      try {
        frame.write(out);
      } catch (NotSerializableException e) {
        String holder = frame.owner.getName() + "." + frame.name;
        throw (NotSerializableException)
            new NotSerializableException(e.getMessage() + ", which a frame of " + holder + " needs")
                .initCause(e);
      }
    }
  }

  static StoredFrame[] readAll(ObjectInputStream in) throws IOException, ClassNotFoundException {
    List<StoredFrame> frames = new ArrayList<>();
    for (int left = readCount(in, Integer.MAX_VALUE); left > 0; left--) {
      frames.add(read(in));
    }
    return frames.toArray(new StoredFrame[0]);
  }

  private void write(ObjectOutputStream out) throws IOException {
    writeClass(owner, out);
    out.writeUTF(name);
    out.writeUTF(descriptor);
    out.write(codeHash);
    out.writeInt(instruction);
    out.writeInt(tags.length);
    for (int i = 0; i < tags.length; i++) {
      out.writeInt(places[i]);
      out.writeByte(tags[i]);
      switch (tags[i]) {
        case 'I', 'F' -> out.writeInt((int) bits[i]);
        case 'J', 'D' -> out.writeLong(bits[i]);
        case 'L' -> out.writeObject(references[i]);
        default -> {
          out.writeInt((int) bits[i]);
          writeClass((Class<?>) Objects.requireNonNull(references[i]), out);
        }
      }
    }
  }

  private static StoredFrame read(ObjectInputStream in) throws IOException, ClassNotFoundException {
    Class<?> owner = readClass(in);
    String name = in.readUTF();
    String descriptor = in.readUTF();
    byte[] codeHash = new byte[HASH_BYTES];
    in.readFully(codeHash);
    int instruction = in.readInt();
    int count = readCount(in, MAX_VALUES);
    int[] places = new int[count];
    byte[] tags = new byte[count];
    long[] bits = new long[count];
    @Nullable Object[] references = new Object[count];
    for (int i = 0; i < count; i++) {
      places[i] = in.readInt();
      tags[i] = in.readByte();
      switch (tags[i]) {
        case 'I', 'F' -> bits[i] = in.readInt();
        case 'J', 'D' -> bits[i] = in.readLong();
        case 'L' -> references[i] = in.readObject();
        case 'U' -> {
          bits[i] = in.readInt();
          references[i] = readClass(in);
        }
        default -> throw damaged("a value has the unknown tag " + tags[i]);
      }
    }
    return new StoredFrame(
        owner, name, descriptor, codeHash, instruction, places, tags, bits, references);
  }

  /**
   * The stream resolves and filters an array class like any other, but compares no {@code
   * serialVersionUID}, which an edit anywhere in the class could change.
   */
  private static void writeClass(Class<?> type, ObjectOutputStream out) throws IOException {
    out.writeObject(type.arrayType());
  }

  private static Class<?> readClass(ObjectInputStream in)
      throws IOException, ClassNotFoundException {
    if (in.readObject() instanceof Class<?> array && array.isArray()) {
      return array.componentType();
    }
    throw damaged("a class is missing");
  }

  private static int readCount(ObjectInputStream in, int limit) throws IOException {
    int count = in.readInt();
    if (count < 0 || count > limit) {
      throw damaged("a count is " + count);
    }
    return count;
  }

  private static InvalidObjectException damaged(String how) {
    return new InvalidObjectException("The stored continuation is damaged: " + how);
  }
}
