package dev.granita.natives.nio;

import dev.granita.model.Allocation;
import dev.granita.model.GuestObject;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

@Natives("jdk/internal/jimage/NativeImageBuffer")
final class NativeImageBufferNatives {
  private final Jvm jvm;

  NativeImageBufferNatives(Jvm jvm) {
    this.jvm = jvm;
  }

  /** Shares the VM's mapping of its own image. Given null, the guest maps the file by itself. */
  @Native
  @Nullable GuestObject getNativeMap(String path) {
    if (!path.equals(jvm.image().file().toString())) {
      return null;
    }
    MemorySegment mapping = jvm.image().mapping();
    return Allocation.construct(
        jvm.classes().bootClass("java/nio/DirectByteBuffer"),
        "(JJ)V",
        jvm.offHeap().map(mapping),
        mapping.byteSize());
  }
}
