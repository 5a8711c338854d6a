package dev.granita.natives.kernel;

import static dev.granita.call.Declined.require;
import static dev.granita.call.Declined.requireIndex;
import static dev.granita.call.Declined.requireRange;

import dev.granita.call.NativeNode;
import dev.granita.model.InstanceClass;
import dev.granita.model.Slot;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;

/**
 * The commonest methods of {@code StringBuilder}. Threads may race on a builder, so each field is
 * read once, and checked against the others.
 */
@Natives("java/lang/StringBuilder")
final class StringBuilderKernels {
  private static final int DEFAULT_CAPACITY = 16;
  private static final int GROWTH_BRANCH = TextFields.WIDE_BRANCH << 1;

  private final StringFactory strings;
  private final TextFields fields;
  private final Slot count;

  StringBuilderKernels(Jvm jvm) {
    InstanceClass type = jvm.classes().bootClass("java/lang/AbstractStringBuilder");
    strings = new StringFactory(jvm);
    fields = new TextFields(type);
    count = type.slot("count");
  }

  @Native(leaf = true, name = "<init>")
  void construct(Object builder) {
    fields.setBytes(builder, strings.newBytes(DEFAULT_CAPACITY));
  }

  @Native(leaf = true)
  int length(Object builder) {
    return count.getInt(builder);
  }

  @Native(leaf = true)
  char charAt(NativeNode site, Object builder, int index) {
    byte[] text = fields.bytes(builder);
    int coder = fields.coder(site, builder);
    requireIndex(index, Math.min(length(builder), text.length >> coder));
    return Chars.get(text, coder, index);
  }

  @Native(leaf = true, descriptor = "(C)Ljava/lang/StringBuilder;")
  Object append(NativeNode site, Object builder, char character) {
    int coder = fields.coder(site, builder);
    require(character <= Chars.MAX_LATIN1 || coder == Chars.UTF16);
    int end = length(builder);
    Chars.put(extend(site, builder, coder, end, 1), coder, end, character);
    return builder;
  }

  @Native(leaf = true, descriptor = "(Ljava/lang/String;)Ljava/lang/StringBuilder;")
  Object append(NativeNode site, Object builder, Object string) {
    int coder = fields.coder(site, builder);
    byte[] added = strings.fields.bytes(string);
    int addedCoder = strings.fields.coder(site, string);
    require(addedCoder <= coder);
    int end = length(builder);
    int length = added.length >> addedCoder;
    Chars.copy(added, addedCoder, 0, extend(site, builder, coder, end, length), coder, end, length);
    return builder;
  }

  @Native(leaf = true, descriptor = "(I)Ljava/lang/StringBuilder;")
  Object append(NativeNode site, Object builder, int number) {
    return append(site, builder, (long) number);
  }

  @Native(leaf = true, descriptor = "(J)Ljava/lang/StringBuilder;")
  Object append(NativeNode site, Object builder, long number) {
    int coder = fields.coder(site, builder);
    int end = length(builder);
    int length = DecimalKernels.stringSize(number);
    DecimalKernels.write(number, extend(site, builder, coder, end, length), coder, end + length);
    return builder;
  }

  /** Makes the builder longer, by the rule of {@code ensureCapacity}, and returns its array. */
  private byte[] extend(NativeNode site, Object builder, int coder, int end, int added) {
    byte[] text = fields.bytes(builder);
    int capacity = text.length >> coder;
    require(end >= 0);
    if (added > capacity - end) {
      site.enterBranch(GROWTH_BRANCH);
      require(end <= capacity && added <= StringFactory.MAX_LENGTH - end);
      byte[] larger = strings.newBytes(Math.max(end + added, 2 * capacity + 2) << coder);
      System.arraycopy(text, 0, larger, 0, text.length);
      fields.setBytes(builder, larger);
      text = larger;
    }
    count.setInt(builder, end + added);
    return text;
  }

  @Native(leaf = true)
  Object toString(NativeNode site, Object builder) {
    byte[] text = fields.bytes(builder);
    int coder = fields.coder(site, builder);
    int length = length(builder);
    requireRange(0, length, text.length >> coder);
    return strings.slice(site, text, coder, 0, length);
  }
}
