package dev.granita.natives.zip;

import dev.granita.memory.OffHeap;
import dev.granita.model.GuestObject;
import dev.granita.model.Throw;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.natives.io.ByteRange;
import dev.granita.natives.io.HandleTable;
import dev.granita.natives.io.NativeMemory;
import dev.granita.vm.Jvm;
import java.nio.ByteBuffer;

/** The guest's address of a zlib stream is a handle to a {@link ZlibStream}. */
@Natives({"java/util/zip/Deflater", "java/util/zip/Inflater"})
final class ZlibNatives {
  private final HandleTable<ZlibStream> streams = new HandleTable<>();
  private final NativeMemory memory;
  private final OffHeap offHeap;

  ZlibNatives(Jvm jvm) {
    memory = new NativeMemory(jvm);
    offHeap = jvm.offHeap();
  }

  @Native(name = "init")
  long startCompression(int level, int strategy, boolean raw) {
    try {
      return open(new Compression(level, strategy, raw));
    } catch (IllegalArgumentException e) {
      throw Throw.illegalArgument(e.getMessage());
    }
  }

  @Native(name = "init")
  long startDecompression(boolean raw) {
    return open(new Decompression(raw));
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
      Object self,
      long handle,
      byte[] in,
      int from,
      int length,
      byte[] out,
      int to,
      int room,
      int flush,
      int settings) {
    return compression(handle)
        .step(ByteRange.of(in, from, length), ByteRange.of(out, to, room), flush, settings);
  }

  @Native
  long deflateBytesBuffer(
      Object self,
      long handle,
      byte[] in,
      int from,
      int length,
      long out,
      int room,
      int flush,
      int settings) {
    return compression(handle)
        .step(ByteRange.of(in, from, length), memory.target(out, room), flush, settings);
  }

  @Native
  long deflateBufferBytes(
      Object self,
      long handle,
      long in,
      int length,
      byte[] out,
      int to,
      int room,
      int flush,
      int settings) {
    return compression(handle)
        .step(memory.source(in, length), ByteRange.of(out, to, room), flush, settings);
  }

  @Native
  long deflateBufferBuffer(
      Object self, long handle, long in, int length, long out, int room, int flush, int settings) {
    return compression(handle)
        .step(memory.source(in, length), memory.target(out, room), flush, settings);
  }

  @Native
  long inflateBytesBytes(
      GuestObject self,
      long handle,
      byte[] in,
      int from,
      int length,
      byte[] out,
      int to,
      int room) {
    return decompression(handle)
        .step(self, ByteRange.of(in, from, length), ByteRange.of(out, to, room));
  }

  @Native
  long inflateBytesBuffer(
      GuestObject self, long handle, byte[] in, int from, int length, long out, int room) {
    return decompression(handle)
        .step(self, ByteRange.of(in, from, length), memory.target(out, room));
  }

  @Native
  long inflateBufferBytes(
      GuestObject self, long handle, long in, int length, byte[] out, int to, int room) {
    return decompression(handle).step(self, memory.source(in, length), ByteRange.of(out, to, room));
  }

  @Native
  long inflateBufferBuffer(GuestObject self, long handle, long in, int length, long out, int room) {
    return decompression(handle).step(self, memory.source(in, length), memory.target(out, room));
  }

  @Native
  int getAdler(long handle) {
    return streams.get(handle).adler();
  }

  @Native
  void reset(long handle) {
    streams.get(handle).reset();
  }

  @Native
  void end(long handle) {
    ZlibStream stream = streams.remove(handle);
    stream.end();
    offHeap.release(stream.bytes());
  }

  private long open(ZlibStream stream) {
    if (!offHeap.tryReserve(stream.bytes())) {
      stream.end();
      throw Throw.of("java/lang/OutOfMemoryError", null);
    }
    return streams.add(stream);
  }

  private void useDictionary(long handle, ByteBuffer dictionary) {
    try {
      streams.get(handle).setDictionary(dictionary);
    } catch (IllegalArgumentException e) {
      throw Throw.illegalArgument(e.getMessage());
    }
  }

  private Compression compression(long handle) {
    return streams.get(handle, Compression.class);
  }

  private Decompression decompression(long handle) {
    return streams.get(handle, Decompression.class);
  }
}
