package java.util;

/** A class that a patch adds to java.base. */
public class Patched {}
