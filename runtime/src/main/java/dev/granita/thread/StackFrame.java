package dev.granita.thread;

import dev.granita.model.GuestMethod;

/** One guest frame: a method, and the instruction that it is at, or -1 if that is not known. */
public record StackFrame(GuestMethod method, int bci) {}
