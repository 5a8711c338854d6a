package dev.granita.natives.nio;

import dev.granita.model.GuestObject;
import dev.granita.model.Throw;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.natives.io.NativeMemory;
import dev.granita.vm.Jvm;
import java.io.UncheckedIOException;
import java.lang.foreign.MemorySegment;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A mapping that is really a copy is always in memory, and has nothing to write back. */
@Natives("java/nio/MappedMemoryUtils")
final class MappedMemoryNatives {
  private final NativeMemory memory;

  MappedMemoryNatives(Jvm jvm) {
    memory = new NativeMemory(jvm);
  }

  @Native
  boolean isLoaded0(long address, long length, long pages) {
    MemorySegment range = memory.segment(address, length);
    return !range.isMapped() || range.isLoaded();
  }

  @Native
  void load0(long address, long length) {
    ifMapped(address, length, MemorySegment::load);
  }

  @Native
  void unload0(long address, long length) {
    ifMapped(address, length, MemorySegment::unload);
  }

  @Native
  void force0(@Nullable GuestObject fd, long address, long length) {
    ifMapped(address, length, MemorySegment::force);
  }

  private void ifMapped(long address, long length, Consumer<MemorySegment> action) {
    MemorySegment range = memory.segment(address, length);
    try {
      if (range.isMapped()) {
        action.accept(range);
      }
    } catch (UncheckedIOException e) {
      throw Throw.of("java/io/IOException", Objects.requireNonNull(e.getCause()).getMessage());
    }
  }
}
