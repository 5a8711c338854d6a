package guest.continuations;

import static guest.support.Checks.equal;
import static guest.support.Checks.fails;
import static guest.support.Streams.read;
import static guest.support.Streams.write;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.granita.continuation.Continuation;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InvalidClassException;
import java.io.InvalidObjectException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.function.UnaryOperator;

/** Streams that do not fit the code. Each is a sound one with one edit. */
public final class Reading {
  /** The instruction of {@code inner}'s call, its count of values, and the first of those. */
  private static final String INNER = "00000001" + "00000002" + "00000001" + "49" + "12345678";

  private static String result;

  private Reading() {}

  private static void outer(Continuation self) {
    result = inner(self, 0x12345678, "text");
  }

  private static String inner(Continuation self, int number, String text) {
    self.suspend();
    return text + number;
  }

  /** The same code under another name, which {@code outer} does not call. */
  private static String twin_(Continuation self, int number, String text) {
    self.suspend();
    return text + number;
  }

  private static String other(Continuation self, int number, String text) {
    self.suspend();
    return text + "!" + number;
  }

  private static Continuation suspended() {
    var continuation = new Continuation(Reading::outer);
    continuation.resume();
    return continuation;
  }

  private static byte[] edited(String fromHex, String toHex) throws IOException {
    String stream = HexFormat.of().formatHex(write(suspended()));
    equal(true, stream.contains(fromHex));
    return HexFormat.of().parseHex(stream.replace(fromHex, toHex));
  }

  private static byte[] renamed(String name) throws IOException {
    UnaryOperator<String> hex = text -> HexFormat.of().formatHex(text.getBytes(ISO_8859_1));
    return edited(hex.apply("inner"), hex.apply(name));
  }

  private static void invalid(String text, byte[] stream) {
    fails(InvalidObjectException.class, text, () -> read(stream));
  }

  public static void aChangedOrMissingMethod() {
    fails(InvalidClassException.class, "has changed", () -> read(renamed("other")));
    fails(InvalidClassException.class, "no longer exists", () -> read(renamed("ghost")));
  }

  public static void aCalleeThatIsNotCalled() throws Exception {
    invalid("cannot lead to 'java.lang.String guest.continuations.Reading.twin_", renamed("twin_"));
  }

  public static void aPositionThatIsNoCall() throws Exception {
    for (String instruction : List.of("00000000", "00000063", "ffffffff")) {
      invalid("which is no call", edited(INNER, instruction + INNER.substring(8)));
    }
  }

  public static void aValueOfAnotherKind() throws Exception {
    invalid(
        "has float in local variable 1, where the bytecode needs int",
        edited("4912345678", "4612345678"));
    invalid("has nothing in local variable 1", edited("000000014912", "000000074912"));
    invalid("has 1 values on its operand stack", edited("000000014912", "ffffffff4912"));
    invalid("unknown tag", edited("4912345678", "5a12345678"));
  }

  public static void anObjectOfAnotherClass() throws Exception {
    var bytes = new ByteArrayOutputStream();
    try (var out = new Replacing(bytes)) {
      out.writeObject(suspended());
    }
    invalid(
        "has java.util.ArrayList in local variable 2, where the bytecode needs java.lang.String",
        bytes.toByteArray());
  }

  private static final class Replacing extends ObjectOutputStream {
    Replacing(OutputStream out) throws IOException {
      super(out);
      enableReplaceObject(true);
    }

    @Override
    protected Object replaceObject(Object object) {
      return object.equals("text") ? new ArrayList<>() : object;
    }
  }

  public static void aSpareLocalIsIgnored() throws Exception {
    // Block data may be split anywhere, so a block of its own can follow the string.
    String text = "74000474657874";
    String stream =
        HexFormat.of()
            .formatHex(edited(INNER, INNER.replace("00000002", "00000003")))
            .replace(text, text + "7709" + "00000000" + "49" + "0000002a");
    equal(false, ((Continuation) read(HexFormat.of().parseHex(stream))).resume());
    equal("text" + 0x12345678, result);
  }

  public static void aNewerVersion() throws Exception {
    invalid("version 2 of the format", edited("000000010200000002", "000000020200000002"));
  }

  public static void aStreamCutShort() throws Exception {
    byte[] whole = write(suspended());
    int inText = new String(whole, ISO_8859_1).indexOf("text") + 2;
    fails(EOFException.class, "cut short", () -> read(Arrays.copyOf(whole, inText)));
    for (int length = 0; length < whole.length; length += 7) {
      byte[] part = Arrays.copyOf(whole, length);
      fails(IOException.class, "EOF", () -> read(part));
    }
  }
}
