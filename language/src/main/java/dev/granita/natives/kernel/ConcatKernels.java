package dev.granita.natives.kernel;

import static dev.granita.call.Declined.require;

import dev.granita.call.NativeNode;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;

/** The step that joins two strings, for {@code +} and for {@code String.concat}. */
@Natives("java/lang/StringConcatHelper")
final class ConcatKernels {
  private final StringFactory strings;

  ConcatKernels(Jvm jvm) {
    strings = new StringFactory(jvm);
  }

  @Native(leaf = true)
  Object doConcat(NativeNode site, Object first, Object second) {
    byte[] head = strings.fields.bytes(first);
    int headCoder = strings.fields.coder(site, first);
    byte[] tail = strings.fields.bytes(second);
    int tailCoder = strings.fields.coder(site, second);
    int headLength = head.length >> headCoder;
    int tailLength = tail.length >> tailCoder;
    require(tailLength <= StringFactory.MAX_LENGTH - headLength);
    int coder = headCoder | tailCoder;
    byte[] text = strings.newBytes((headLength + tailLength) << coder);
    Chars.copy(head, headCoder, 0, text, coder, 0, headLength);
    Chars.copy(tail, tailCoder, 0, text, coder, headLength, tailLength);
    return strings.wrap(text, coder);
  }
}
