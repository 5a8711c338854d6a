package dev.granita.natives.zip;

import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.Throw;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.natives.io.ByteRange;
import dev.granita.natives.io.HandleTable;
import dev.granita.natives.io.NativeMemory;
import dev.granita.vm.Jvm;
import java.nio.ByteBuffer;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** The guest's address of a zlib stream is a handle to a host inflater. */
@Natives("java/util/zip/Inflater")
final class InflaterNatives {
  private final HandleTable<Inflater> inflaters = new HandleTable<>();
  private final NativeMemory memory;

  InflaterNatives(Jvm jvm) {
    memory = new NativeMemory(jvm);
  }

  @Native
  long init(boolean raw) {
    return inflaters.add(new Inflater(raw));
  }

  @Native
  void setDictionary(long handle, byte[] bytes, int offset, int length) {
    useDictionary(handle, ByteRange.of(bytes, offset, length));
  }

  @Native
  void setDictionaryBuffer(long handle, long address, int length) {
    useDictionary(handle, memory.source(address, length));
  }

  @Native
  long inflateBytesBytes(
      GuestObject self,
      long handle,
      byte[] in,
      int inOffset,
      int inLength,
      byte[] out,
      int outOffset,
      int outLength) {
    return inflate(
        self,
        handle,
        ByteRange.of(in, inOffset, inLength),
        ByteRange.of(out, outOffset, outLength));
  }

  @Native
  long inflateBytesBuffer(
      GuestObject self,
      long handle,
      byte[] in,
      int inOffset,
      int inLength,
      long out,
      int outLength) {
    return inflate(
        self, handle, ByteRange.of(in, inOffset, inLength), memory.target(out, outLength));
  }

  @Native
  long inflateBufferBytes(
      GuestObject self,
      long handle,
      long in,
      int inLength,
      byte[] out,
      int outOffset,
      int outLength) {
    return inflate(
        self, handle, memory.source(in, inLength), ByteRange.of(out, outOffset, outLength));
  }

  @Native
  long inflateBufferBuffer(
      GuestObject self, long handle, long in, int inLength, long out, int outLength) {
    return inflate(self, handle, memory.source(in, inLength), memory.target(out, outLength));
  }

  @Native
  int getAdler(long handle) {
    return inflaters.get(handle).getAdler();
  }

  @Native
  void reset(long handle) {
    inflaters.get(handle).reset();
  }

  @Native
  void end(long handle) {
    inflaters.remove(handle).end();
  }

  private void useDictionary(long handle, ByteBuffer dictionary) {
    try {
      inflaters.get(handle).setDictionary(dictionary);
    } catch (IllegalArgumentException e) {
      throw Throw.illegalArgument(e.getMessage());
    }
  }

  private long inflate(GuestObject self, long handle, ByteBuffer input, ByteBuffer output) {
    Inflater inflater = inflaters.get(handle);
    Progress progress = new Progress(input, output);
    inflater.setInput(input);
    try {
      inflater.inflate(output);
    } catch (DataFormatException e) {
      InstanceClass type = self.guestClass().loader().linker().bootClass("java/util/zip/Inflater");
      type.slot("inputConsumed").setInt(self, progress.read());
      type.slot("outputConsumed").setInt(self, progress.written());
      throw Throw.of("java/util/zip/DataFormatException", e.getMessage());
    }
    return progress.packed(inflater.finished(), inflater.needsDictionary());
  }
}
