package dev.granita.thread;

import dev.granita.model.Allocation;
import dev.granita.model.GuestException;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.Linker;
import dev.granita.model.Strings;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Constructs the guest throwables that the VM throws. */
final class Throwables {
  private static final String OUT_OF_MEMORY = "java/lang/OutOfMemoryError";

  private final Linker linker;
  private final Strings strings;
  private volatile @Nullable GuestException spareOutOfMemory;

  Throwables(Linker linker, Strings strings) {
    this.linker = linker;
    this.strings = strings;
  }

  GuestException create(String className, @Nullable String message, @Nullable GuestObject cause) {
    InstanceClass type = linker.bootClass(className);
    GuestObject throwable =
        message == null
            ? Allocation.construct(type, "()V")
            : Allocation.construct(type, "(Ljava/lang/String;)V", strings.toGuest(message));
    if (cause != null) {
      linker.bootClass("java/lang/Throwable").slot("cause").setObject(throwable, cause);
    }
    return new GuestException(throwable);
  }

  /** Makes now what must not be first needed when the stack or the heap is full. */
  void prepareForExhaustion() {
    linker.bootClass("java/lang/StackOverflowError").initialize();
    prepareForExhaustion(create(OUT_OF_MEMORY, "Java heap space", null).throwable());
  }

  void prepareForExhaustion(GuestObject spare) {
    spareOutOfMemory = new GuestException(spare);
    HeapReserve.fill();
  }

  /** A new error with a stack trace, if there is room for one. */
  GuestException outOfMemory(@Nullable String message) {
    try {

      return create(OUT_OF_MEMORY, message, null);
    } catch (OutOfMemoryError | GuestException _) {
      return spareOutOfMemory();
    }
  }

  boolean isPrepared() {
    return spareOutOfMemory != null;
  }

  GuestException spareOutOfMemory() {
    return Objects.requireNonNull(spareOutOfMemory, "out of memory during boot");
  }
}
