package dev.granita.eval;

/** An error that javac found, between two offsets of the user's text. */
record Problem(int start, int end, String code, String message) {}
