package dev.granita.classfile;

import java.lang.classfile.constantpool.PoolEntry;

/** A position in a class file that is being checked, and the words for what is wrong with it. */
final class FormatReader {
  final RawClassFile file;
  final int version;

  /** The name that the class is expected to have, until its own is read. */
  String className;

  int at;

  FormatReader(RawClassFile file, String className) {
    this.file = file;
    this.version = file.version();
    this.className = className;
    this.at = file.endOfPool();
  }

  int u2() {
    at += 2;
    return file.u2(at - 2);
  }

  /** Reads the length of what follows, all of which must be in the file. */
  int length() {
    int length = file.s4(at);
    at += 4;
    if (length < 0 || length > file.length() - at) {
      throw truncated();
    }
    return length;
  }

  /** Reads the index of an entry that must have the given tag. */
  int index(int tag, String role) {
    return require(u2(), tag, role);
  }

  /** As {@link #index}, but 0 is allowed too. */
  int optionalIndex(int tag, String role) {
    int index = u2();
    return index == 0 ? 0 : require(index, tag, role);
  }

  int textIndex(String role) {
    return index(PoolEntry.TAG_UTF8, role);
  }

  private int require(int index, int tag, String role) {
    if (file.tag(index) != tag) {
      throw malformed("Invalid constant pool index " + index + " for " + role);
    }
    return index;
  }

  BadClassException malformed(String problem) {
    return formatError(problem + " in class file " + className);
  }

  static BadClassException truncated() {
    return formatError("Truncated class file");
  }

  static BadClassException formatError(String message) {
    return new BadClassException(ClassFormatError.class, message);
  }
}
