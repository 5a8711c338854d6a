package dev.granita.os;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;

/** The users and groups of the process, as Linux lists them. */
public record Credentials(
    long user, long effectiveUser, long group, long effectiveGroup, List<Long> otherGroups) {
  public static Credentials read(FileCalls files) throws ErrnoException {
    List<String> status =
        new String(files.readAll("/proc/self/status"), StandardCharsets.ISO_8859_1)
            .lines()
            .toList();
    return new Credentials(
        numbers(status, "Uid:").getFirst(),
        numbers(status, "Uid:").get(1),
        numbers(status, "Gid:").getFirst(),
        numbers(status, "Gid:").get(1),
        numbers(status, "Groups:"));
  }

  private static List<Long> numbers(List<String> status, String label) {
    return status.stream()
        .filter(line -> line.startsWith(label))
        .flatMap(line -> Pattern.compile("[0-9]+").matcher(line).results())
        .map(number -> Long.valueOf(number.group()))
        .toList();
  }
}
