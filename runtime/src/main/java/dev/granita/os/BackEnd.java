package dev.granita.os;

import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.AccessMode;
import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Set;

/** Where files really are. Every path is absolute, except for the target of a symbolic link. */
interface BackEnd {
  /** Locks, shared mappings and {@code fsync} work only if the result is a {@link FileChannel}. */
  SeekableByteChannel open(String path, Set<OpenOption> options, FileAttribute<?>... attributes)
      throws IOException;

  FileStatus status(String path, LinkOption... options) throws IOException;

  void checkAccess(String path, Set<AccessMode> modes) throws IOException;

  List<String> list(String path) throws IOException;

  String realPath(String path) throws IOException;

  String readLink(String path) throws IOException;

  DiskSpace space(String path) throws IOException;

  void createDirectory(String path, FileAttribute<?>... attributes) throws IOException;

  void createLink(String path, String existing) throws IOException;

  void createSymbolicLink(String path, String target) throws IOException;

  /** Removes a file or an empty directory. */
  void delete(String path) throws IOException;

  /** Renames atomically, and replaces the target. */
  void rename(String from, String to) throws IOException;

  void setMode(String path, int mode) throws IOException;

  void setUser(String path, int user, LinkOption... options) throws IOException;

  void setGroup(String path, int group, LinkOption... options) throws IOException;

  void setTimes(String path, FileTime accessed, FileTime modified, LinkOption... options)
      throws IOException;
}
