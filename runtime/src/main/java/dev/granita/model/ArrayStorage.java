package dev.granita.model;

/** What the one element of a wrapped array implements. See {@link ArrayLayout}. */
public interface ArrayStorage {}
