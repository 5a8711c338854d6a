import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.granita.continuation.Continuation;
import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serial;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Counts the walks on a grid that never cross themselves. Kill it at any time and start it again:
 * it carries on from its last checkpoint, in the middle of its recursion.
 *
 * <p>Arguments: the checkpoint's file, and the length of the walks.
 */
public final class LongJob implements Serializable {
  @Serial private static final long serialVersionUID = 1;

  private static final int CHECKPOINT_DEPTH = 3;

  private final Continuation search = new Continuation(_ -> run());
  private final int length;
  private int checkpoints;

  private LongJob(int length) {
    this.length = length;
  }

  public static void main(String[] arguments) throws IOException, ClassNotFoundException {
    Path file = Path.of(arguments.length > 0 ? arguments[0] : "long-job.checkpoint");
    LongJob job;
    if (Files.exists(file)) {
      job = load(file);
      System.out.println("carrying on after checkpoint " + job.checkpoints);
    } else {
      job = new LongJob(arguments.length > 1 ? Integer.parseInt(arguments[1]) : 21);
    }
    while (job.search.resume()) {
      job.checkpoints++;
      job.save(file);
      System.out.println("checkpoint " + job.checkpoints);
    }
    Files.deleteIfExists(file);
  }

  private void run() {
    int side = 2 * length + 1;
    long walks = countWalks(new boolean[side * side], side, side * side / 2, 0);
    System.out.println(walks + " walks of length " + length);
  }

  /** Plain recursion: the sums so far and the directions still to try are only in its frames. */
  private long countWalks(boolean[] visited, int side, int at, int steps) {
    if (visited[at]) {
      return 0;
    } else if (steps == length) {
      return 1;
    } else if (steps == CHECKPOINT_DEPTH) {
      search.suspend();
    }
    visited[at] = true;
    long walks =
        countWalks(visited, side, at + 1, steps + 1)
            + countWalks(visited, side, at - 1, steps + 1)
            + countWalks(visited, side, at + side, steps + 1)
            + countWalks(visited, side, at - side, steps + 1);
    visited[at] = false;
    return walks;
  }

  /** The file is replaced in one step, and only by one that is complete and on the disk. */
  private void save(Path file) throws IOException {
    Path draft = file.resolveSibling(file.getFileName() + ".new");
    try (var stream = new FileOutputStream(draft.toFile());
        var out = new ObjectOutputStream(new BufferedOutputStream(stream))) {
      out.writeObject(this);
      out.flush();
      stream.getFD().sync();
    }
    Files.move(draft, file, ATOMIC_MOVE);
  }

  private static LongJob load(Path file) throws IOException, ClassNotFoundException {
    try (var in = new ObjectInputStream(Files.newInputStream(file))) {
      return (LongJob) in.readObject();
    }
  }
}
