package dev.granita.natives.nio;

import dev.granita.os.Descriptor;
import dev.granita.os.ErrnoException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a file in the format of {@code /proc/mounts}. Each character stands for one byte. */
final class MountTable {
  private static final Pattern OCTAL_ESCAPE = Pattern.compile("\\\\([0-3][0-7]{2})");

  private MountTable() {}

  /** The next line with its line feed, or nothing at the end. */
  static String nextLine(Descriptor table) throws ErrnoException {
    StringBuilder line = new StringBuilder();
    byte[] chunk = new byte[256];
    for (int count; (count = table.read(ByteBuffer.wrap(chunk))) > 0; ) {
      for (int i = 0; i < count; i++) {
        line.append((char) (chunk[i] & 0xFF));
        if (chunk[i] == '\n') {
          table.seek(table.position() - (count - i - 1));
          return line.toString();
        }
      }
    }
    return line.toString();
  }

  /** The columns of the next entry, which are at least four; or none at the end. */
  static List<byte[]> nextEntry(Descriptor table) throws ErrnoException {
    for (String line = nextLine(table); !line.isEmpty(); line = nextLine(table)) {
      String[] columns = line.trim().split("[ \t]+", -1);
      if (columns.length >= 4 && !columns[0].startsWith("#")) {
        return Arrays.stream(columns).map(MountTable::unescape).toList();
      }
    }
    return List.of();
  }

  private static byte[] unescape(String column) {
    return OCTAL_ESCAPE
        .matcher(column)
        .replaceAll(
            escape ->
                Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 8))))
        .getBytes(StandardCharsets.ISO_8859_1);
  }
}
