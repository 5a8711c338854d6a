package dev.granita.os;

/** What {@code statvfs} tells of a file system. All values are in bytes. */
public record DiskSpace(long blockSize, long total, long free, long usable) {}
