package dev.granita.thread;

/** The node under which the frames of a mounted continuation run. */
public interface ContinuationEntry {}
