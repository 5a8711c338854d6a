package dev.granita.natives.zip;

import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.Throw;
import java.nio.ByteBuffer;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** The state of a guest's {@code Inflater}. */
final class Decompression implements ZlibStream {
  private final Inflater inflater;

  Decompression(boolean raw) {
    inflater = new Inflater(raw);
  }

  /** If the data is bad, the guest's inflater learns from its fields how far the step got. */
  long step(GuestObject guest, ByteBuffer input, ByteBuffer output) {
    Progress progress = new Progress(input, output);
    inflater.setInput(input);
    try {
      boolean filledStep = true;
      while (filledStep && output.remaining() > Progress.STEP_BYTES) {
        filledStep = Progress.step(output, () -> inflater.inflate(output));
      }
      if (filledStep) {
        inflater.inflate(output);
      }
    } catch (DataFormatException e) {
      InstanceClass type = guest.guestClass().loader().linker().bootClass("java/util/zip/Inflater");
      type.slot("inputConsumed").setInt(guest, progress.read());
      type.slot("outputConsumed").setInt(guest, progress.written());
      throw Throw.of("java/util/zip/DataFormatException", e.getMessage());
    }
    return progress.packed(inflater.finished(), inflater.needsDictionary());
  }

  @Override
  public void setDictionary(ByteBuffer dictionary) {
    inflater.setDictionary(dictionary);
  }

  @Override
  public int adler() {
    return inflater.getAdler();
  }

  @Override
  public void reset() {
    inflater.reset();
  }

  @Override
  public void end() {
    inflater.end();
  }

  @Override
  public int bytes() {
    return 40 << 10;
  }
}
