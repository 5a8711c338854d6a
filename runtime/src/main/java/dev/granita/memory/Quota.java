package dev.granita.memory;

/** Decides how much memory a context may hold outside the host's heap. */
public interface Quota {
  /** Counts the bytes, if there is room for them. It may run guest code to make room. */
  boolean tryReserve(long bytes);

  void release(long bytes);
}
