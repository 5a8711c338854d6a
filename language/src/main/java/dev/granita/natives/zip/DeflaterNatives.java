package dev.granita.natives.zip;

import dev.granita.model.GuestObject;
import dev.granita.model.Throw;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.natives.io.ByteRange;
import dev.granita.natives.io.HandleTable;
import dev.granita.natives.io.NativeMemory;
import dev.granita.vm.Jvm;
import java.nio.ByteBuffer;
import java.util.zip.Deflater;

/** The guest's address of a zlib stream is a handle to a host deflater. */
@Natives("java/util/zip/Deflater")
final class DeflaterNatives {
  /** The kind of flush that only {@code finish()} asks for. */
  private static final int FINISH = 4;

  private final HandleTable<Deflater> deflaters = new HandleTable<>();
  private final NativeMemory memory;

  DeflaterNatives(Jvm jvm) {
    memory = new NativeMemory(jvm);
  }

  @Native
  long init(int level, int strategy, boolean raw) {
    try {
      Deflater deflater = new Deflater(level, raw);
      deflater.setStrategy(strategy);
      return deflaters.add(deflater);
    } catch (IllegalArgumentException e) {
      throw Throw.illegalArgument(e.getMessage());
    }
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
  long deflateBytesBytes(
      GuestObject self,
      long handle,
      byte[] in,
      int inOffset,
      int inLength,
      byte[] out,
      int outOffset,
      int outLength,
      int flush,
      int settings) {
    return deflate(
        handle,
        ByteRange.of(in, inOffset, inLength),
        ByteRange.of(out, outOffset, outLength),
        flush,
        settings);
  }

  @Native
  long deflateBytesBuffer(
      GuestObject self,
      long handle,
      byte[] in,
      int inOffset,
      int inLength,
      long out,
      int outLength,
      int flush,
      int settings) {
    return deflate(
        handle,
        ByteRange.of(in, inOffset, inLength),
        memory.target(out, outLength),
        flush,
        settings);
  }

  @Native
  long deflateBufferBytes(
      GuestObject self,
      long handle,
      long in,
      int inLength,
      byte[] out,
      int outOffset,
      int outLength,
      int flush,
      int settings) {
    return deflate(
        handle,
        memory.source(in, inLength),
        ByteRange.of(out, outOffset, outLength),
        flush,
        settings);
  }

  @Native
  long deflateBufferBuffer(
      GuestObject self,
      long handle,
      long in,
      int inLength,
      long out,
      int outLength,
      int flush,
      int settings) {
    return deflate(
        handle, memory.source(in, inLength), memory.target(out, outLength), flush, settings);
  }

  @Native
  int getAdler(long handle) {
    return deflaters.get(handle).getAdler();
  }

  @Native
  void reset(long handle) {
    deflaters.get(handle).reset();
  }

  @Native
  void end(long handle) {
    deflaters.remove(handle).end();
  }

  private void useDictionary(long handle, ByteBuffer dictionary) {
    try {
      deflaters.get(handle).setDictionary(dictionary);
    } catch (IllegalArgumentException e) {
      throw Throw.illegalArgument(e.getMessage());
    }
  }

  /**
   * The lowest bit of {@code settings} says that a new strategy and level follow. The host deflater
   * keeps them until zlib has taken them, so the guest is never asked to send them again.
   */
  private long deflate(long handle, ByteBuffer input, ByteBuffer output, int flush, int settings) {
    Deflater deflater = deflaters.get(handle);
    if ((settings & 1) != 0) {
      deflater.setStrategy((settings >> 1) & 3);
      deflater.setLevel(settings >> 3);
    }
    if (flush == FINISH) {
      deflater.finish();
    }
    Progress progress = new Progress(input, output);
    deflater.setInput(input);
    deflater.deflate(output, flush == FINISH ? Deflater.NO_FLUSH : flush);
    return progress.packed(deflater.finished(), false);
  }
}
