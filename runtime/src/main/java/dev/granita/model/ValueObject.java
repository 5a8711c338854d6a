package dev.granita.model;

/** What the mirror of a value class implements, so that the host's type tests can tell. */
public interface ValueObject {}
