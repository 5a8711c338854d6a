package dev.granita.os;

import java.nio.file.attribute.FileTime;

/** C's {@code struct stat}. */
public record FileStatus(
    int mode,
    long inode,
    long device,
    long representedDevice,
    int links,
    int user,
    int group,
    long size,
    FileTime accessed,
    FileTime modified,
    FileTime changed) {
  static final int FIFO = 0010000;
  static final int CHARACTER_DEVICE = 0020000;
  static final int DIRECTORY = 0040000;
  static final int REGULAR = 0100000;
  static final int SYMBOLIC_LINK = 0120000;
  private static final int TYPE_MASK = 0170000;

  /** The status of something that only this emulation has. */
  static FileStatus emulated(int mode, long inode) {
    FileTime epoch = FileTime.fromMillis(0);
    return new FileStatus(mode, inode, 0, 0, 1, 0, 0, 0, epoch, epoch, epoch);
  }

  public boolean isRegular() {
    return (mode & TYPE_MASK) == REGULAR;
  }

  public boolean isDirectory() {
    return (mode & TYPE_MASK) == DIRECTORY;
  }

  public boolean isSymbolicLink() {
    return (mode & TYPE_MASK) == SYMBOLIC_LINK;
  }

  boolean isSameFile(FileStatus other) {
    return inode == other.inode && device == other.device;
  }

  FileStatus withSize(long newSize) {
    return new FileStatus(
        mode,
        inode,
        device,
        representedDevice,
        links,
        user,
        group,
        newSize,
        accessed,
        modified,
        changed);
  }
}
