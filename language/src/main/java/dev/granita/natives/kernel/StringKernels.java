package dev.granita.natives.kernel;

import static dev.granita.call.Declined.require;
import static dev.granita.call.Declined.requireBounds;
import static dev.granita.call.Declined.requireIndex;
import static dev.granita.call.Declined.requireRange;

import dev.granita.call.NativeNode;
import dev.granita.model.InstanceClass;
import dev.granita.model.Slot;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;
import org.jspecify.annotations.Nullable;

/** The methods that read, compare and cut a {@code String}. */
@Natives("java/lang/String")
final class StringKernels {
  private static final int UNHASHED_BRANCH = TextFields.WIDE_BRANCH << 1;
  private static final int WHOLE_BRANCH = TextFields.WIDE_BRANCH << 2;

  private final StringFactory strings;
  private final TextFields fields;
  private final Slot hash;
  private final Slot hashIsZero;

  StringKernels(Jvm jvm) {
    InstanceClass type = jvm.classes().bootClass("java/lang/String");
    strings = new StringFactory(jvm);
    fields = strings.fields;
    hash = type.slot("hash");
    hashIsZero = type.slot("hashIsZero");
  }

  @Native(leaf = true)
  int length(NativeNode site, Object string) {
    return fields.bytes(string).length >> fields.coder(site, string);
  }

  @Native(leaf = true)
  boolean isEmpty(Object string) {
    return fields.bytes(string).length == 0;
  }

  @Native(leaf = true)
  char charAt(NativeNode site, Object string, int index) {
    byte[] text = fields.bytes(string);
    int coder = fields.coder(site, string);
    requireIndex(index, text.length >> coder);
    return Chars.get(text, coder, index);
  }

  @Native(leaf = true)
  int codePointAt(NativeNode site, Object string, int index) {
    char character = charAt(site, string, index);
    require(!Character.isHighSurrogate(character));
    return character;
  }

  @Native(leaf = true, name = "equals")
  boolean isEqual(NativeNode site, Object string, @Nullable Object other) {
    if (string == other) {
      return true;
    } else if (other == null || !fields.areIn(other)) {
      return false;
    }
    byte[] text = fields.bytes(string);
    byte[] otherText = fields.bytes(other);
    return text.length == otherText.length
        && fields.coder(site, string) == fields.coder(site, other)
        && CharSearch.areEqual(text, otherText);
  }

  @Native(leaf = true)
  int hashCode(NativeNode site, Object string) {
    int known = hash.getInt(string);
    if (known != 0) {
      return known;
    }
    site.enterBranch(UNHASHED_BRANCH);
    if (hashIsZero.getBoolean(string)) {
      return 0;
    }
    int computed = Chars.hash(fields.bytes(string), fields.coder(site, string));
    if (computed == 0) {
      hashIsZero.setBoolean(string, true);
    } else {
      hash.setInt(string, computed);
    }
    return computed;
  }

  @Native(leaf = true, descriptor = "(Ljava/lang/String;)I")
  int compareTo(NativeNode site, Object string, Object other) {
    return CharSearch.compare(
        fields.bytes(string),
        fields.coder(site, string),
        fields.bytes(other),
        fields.coder(site, other));
  }

  @Native(leaf = true)
  boolean startsWith(NativeNode site, Object string, Object prefix) {
    return startsWith(site, string, prefix, 0);
  }

  @Native(leaf = true)
  boolean startsWith(NativeNode site, Object string, Object prefix, int at) {
    byte[] text = fields.bytes(string);
    int coder = fields.coder(site, string);
    byte[] word = fields.bytes(prefix);
    int wordCoder = fields.coder(site, prefix);
    int count = word.length >> wordCoder;
    return at >= 0
        && at <= (text.length >> coder) - count
        && CharSearch.shortMismatch(text, coder, at, word, wordCoder, count) < 0;
  }

  @Native(leaf = true)
  boolean endsWith(NativeNode site, Object string, Object suffix) {
    return startsWith(site, string, suffix, length(site, string) - length(site, suffix));
  }

  @Native(leaf = true)
  int indexOf(NativeNode site, Object string, int character) {
    return indexOf(site, string, character, 0);
  }

  @Native(leaf = true)
  int indexOf(NativeNode site, Object string, int character, int from) {
    require(Character.isBmpCodePoint(character));
    byte[] text = fields.bytes(string);
    int coder = fields.coder(site, string);
    return CharSearch.first(text, coder, character, Math.max(from, 0), text.length >> coder);
  }

  @Native(leaf = true)
  int indexOf(NativeNode site, Object string, Object part) {
    return indexOf(site, string, part, 0);
  }

  @Native(leaf = true)
  int indexOf(NativeNode site, Object string, Object part, int from) {
    byte[] text = fields.bytes(string);
    int coder = fields.coder(site, string);
    byte[] word = fields.bytes(part);
    int wordCoder = fields.coder(site, part);
    int length = text.length >> coder;
    int count = word.length >> wordCoder;
    int start = Math.min(Math.max(from, 0), length);
    return count == 0
        ? start
        : CharSearch.first(site, text, coder, start, length, word, wordCoder, count);
  }

  @Native(leaf = true)
  int lastIndexOf(NativeNode site, Object string, int character) {
    return lastIndexOf(site, string, character, Integer.MAX_VALUE);
  }

  @Native(leaf = true)
  int lastIndexOf(NativeNode site, Object string, int character, int from) {
    require(Character.isBmpCodePoint(character));
    byte[] text = fields.bytes(string);
    int coder = fields.coder(site, string);
    return CharSearch.last(text, coder, character, Math.min(from, (text.length >> coder) - 1));
  }

  @Native(leaf = true)
  Object substring(NativeNode site, Object string, int from) {
    return substring(site, string, from, length(site, string));
  }

  @Native(leaf = true)
  Object substring(NativeNode site, Object string, int from, int to) {
    byte[] text = fields.bytes(string);
    int coder = fields.coder(site, string);
    requireBounds(from, to, text.length >> coder);
    if (to - from == text.length >> coder) {
      site.enterBranch(WHOLE_BRANCH);
      return string;
    }
    return strings.slice(site, text, coder, from, to - from);
  }

  @Native(leaf = true)
  void getChars(NativeNode site, Object string, int from, int to, char[] target, int at) {
    byte[] text = fields.bytes(string);
    int coder = fields.coder(site, string);
    requireBounds(from, to, text.length >> coder);
    requireRange(at, to - from, target.length);
    Chars.toArray(text, coder, from, target, at, to - from);
  }

  @Native(leaf = true)
  char[] toCharArray(NativeNode site, Object string) {
    char[] characters = strings.newChars(length(site, string));
    getChars(site, string, 0, characters.length, characters, 0);
    return characters;
  }
}
