package dev.granita.natives.io;

import dev.granita.model.Throw;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.os.ErrnoException;
import dev.granita.os.OperatingSystem;
import dev.granita.os.Processes;
import dev.granita.vm.Jvm;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

@Natives("java/lang/ProcessImpl")
final class ProcessImplNatives {
  private final Jvm jvm;

  ProcessImplNatives(Jvm jvm) {
    this.jvm = jvm;
  }

  /** The C code prepares for {@code fork}: it parses {@code PATH} and sets up {@code SIGCHLD}. */
  @Native(leaf = true)
  static void init() {}

  @Native
  int forkAndExec(
      Object process,
      int mechanism,
      Object helper,
      byte[] program,
      byte[] arguments,
      int argumentCount,
      byte @Nullable [] variables,
      int variableCount,
      byte @Nullable [] directory,
      int[] streams,
      boolean mergesErrors) {
    List<String> words = strings(program);
    words.addAll(strings(arguments));
    Processes.Command command =
        new Processes.Command(
            words,
            variables == null ? null : environment(variables),
            directory == null ? null : strings(directory).getFirst(),
            mergesErrors);
    try {
      return (int) jvm.os().processes().start(command, streams);
    } catch (IOException | SecurityException e) {
      // The host's JDK has wrapped the reason, as the guest's is about to.
      throw Throw.of(
          "java/io/IOException", Objects.requireNonNullElse(e.getCause(), e).getMessage());
    } catch (ErrnoException e) {
      throw FileDescriptors.failure(e);
    }
  }

  private static Map<String, String> environment(byte[] block) {
    Map<String, String> environment = new HashMap<>();
    for (String variable : strings(block)) {
      int equals = variable.indexOf('=');
      if (equals > 0) {
        environment.put(variable.substring(0, equals), variable.substring(equals + 1));
      }
    }
    return environment;
  }

  /** Splits C strings that follow each other. */
  private static List<String> strings(byte[] block) {
    List<String> strings = new ArrayList<>();
    for (int start = 0, end = 0; end < block.length; end++) {
      if (block[end] == 0) {
        strings.add(new String(block, start, end - start, OperatingSystem.NAME_CHARSET));
        start = end + 1;
      }
    }
    return strings;
  }
}
