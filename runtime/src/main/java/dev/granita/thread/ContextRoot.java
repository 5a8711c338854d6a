package dev.granita.thread;

import dev.granita.model.Linker;

/** The root of guest code. One host stack may have those of several contexts. */
public interface ContextRoot {
  /** The classes of the context that this belongs to. */
  Linker linker();
}
