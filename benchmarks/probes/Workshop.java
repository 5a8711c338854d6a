import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.SplittableRandom;

/** A discrete-event simulation of jobs in a workshop: mutable state, subclasses and callbacks. */
public class Workshop {
  private static final int OPERATIONS = 3_000;
  private static final long EXPECTED = 16198895L;

  record Event(double time, Runnable action) {}

  static final class Job {
    final double arrival;
    double size;
    int repairs;

    Job(double arrival, double size) {
      this.arrival = arrival;
      this.size = size;
    }
  }

  /** Works on one job at a time, while the others wait. */
  abstract class Station {
    private final Queue<Job> jobs = new ArrayDeque<>();

    abstract double duration(Job job);

    abstract void pass(Job job);

    int load() {
      return jobs.size();
    }

    void accept(Job job) {
      jobs.add(job);
      if (jobs.size() == 1) {
        begin();
      }
    }

    private void begin() {
      after(duration(jobs.element()), this::finish);
    }

    private void finish() {
      Job job = jobs.remove();
      if (!jobs.isEmpty()) {
        begin();
      }
      pass(job);
    }
  }

  final class Saw extends Station {
    @Override
    double duration(Job job) {
      return 0.2 + job.size * 0.1;
    }

    @Override
    void pass(Job job) {
      job.size *= 0.8;
      leastLoadedLathe().accept(job);
    }
  }

  final class Lathe extends Station {
    private double wear;

    @Override
    double duration(Job job) {
      return Math.sqrt(job.size) * (1 + wear);
    }

    @Override
    void pass(Job job) {
      wear = wear > 0.5 ? 0 : wear + 0.01;
      inspection.accept(job);
    }
  }

  final class Inspection extends Station {
    @Override
    double duration(Job job) {
      return random.nextDouble(0.2, 0.9);
    }

    @Override
    void pass(Job job) {
      if (job.repairs < 2 && random.nextInt(6) == 0) {
        job.repairs++;
        leastLoadedLathe().accept(job);
      } else {
        timeInShop += now - job.arrival;
      }
    }
  }

  private final SplittableRandom random = new SplittableRandom(1);
  private final Queue<Event> events = new PriorityQueue<>(Comparator.comparingDouble(Event::time));
  private final Station saw = new Saw();
  private final List<Station> lathes = new ArrayList<>();
  private final Station inspection = new Inspection();
  private double now;
  private double timeInShop;

  private void after(double delay, Runnable action) {
    events.add(new Event(now + delay, action));
  }

  private Station leastLoadedLathe() {
    Station best = lathes.getFirst();
    for (Station lathe : lathes) {
      if (lathe.load() < best.load()) {
        best = lathe;
      }
    }
    return best;
  }

  private void arrive(int jobsLeft) {
    saw.accept(new Job(now, random.nextDouble(1, 9)));
    if (jobsLeft > 1) {
      after(random.nextDouble(2), () -> arrive(jobsLeft - 1));
    }
  }

  private long simulate(int jobs) {
    while (lathes.size() < 4) {
      lathes.add(new Lathe());
    }
    arrive(jobs);
    while (!events.isEmpty()) {
      Event event = events.remove();
      now = event.time();
      event.action().run();
    }
    return Math.round(timeInShop * 1000);
  }

  public static void main(String[] args) {
    Probe.time("objects.simulation", OPERATIONS, EXPECTED, jobs -> new Workshop().simulate(jobs));
  }
}
