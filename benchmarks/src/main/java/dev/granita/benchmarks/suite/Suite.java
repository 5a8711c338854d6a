package dev.granita.benchmarks.suite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The program behind {@code benchmarks/suite}. Its first argument is the root of the checkout. */
public final class Suite {
  private record Job(Program program, Vm vm) {}

  private Suite() {}

  public static void main(String[] args) throws InterruptedException {
    try {
      Path root = Path.of(args[0]);
      var options = new Options(root, List.of(args).subList(1, args.length));
      if (options.has("help")) {
        System.out.println(Options.USAGE);
      } else if (!run(root, options)) {
        System.exit(1);
      }
    } catch (SuiteException | IOException e) {
      System.err.println("suite: " + (e instanceof IOException ? e : e.getMessage()));
      System.exit(2);
    }
  }

  /** Returns whether every selected run succeeded and printed what the others did. */
  private static boolean run(Path root, Options options) throws IOException, InterruptedException {
    List<Table> tables = options.select(Catalogue.tables(root));
    List<Job> jobs = jobs(tables, options.vms());
    Path outputs = Files.createDirectories(options.folder().resolve("outputs"));
    var results = new Results(options.folder().resolve("results.tsv"));
    var runner = new Runner(root, options, outputs);
    for (Job job : options.has("report") ? List.<Job>of() : jobs) {
      if (!options.has("resume") || results.valid(job.program, job.vm).isEmpty()) {
        Measurement measurement = runner.measure(job.program, job.vm);
        results.add(measurement);
        showProgress(measurement);
      }
    }
    System.out.print(Report.write(options.folder(), tables, results));

    List<Job> faulty =
        jobs.stream()
            .filter(job -> results.of(job.program, job.vm).isPresent())
            .filter(job -> results.valid(job.program, job.vm).isEmpty())
            .toList();
    for (Job job : faulty) {
      Path files = outputs.resolve(job.program.id() + "." + job.vm + ".*");
      System.err.println("suite: a run failed or printed something else. See " + files);
    }
    return faulty.isEmpty();
  }

  /** A program's runs follow each other, so that a drift of the machine spares their ratios. */
  private static List<Job> jobs(List<Table> tables, Set<String> vms) {
    Set<Job> jobs = new LinkedHashSet<>();
    for (Table table : tables) {
      for (Program program : table.programs()) {
        table.vms().forEach(vm -> jobs.add(new Job(program, vm)));
      }
    }
    return jobs.stream().filter(job -> vms.contains(job.vm.toString())).toList();
  }

  private static void showProgress(Measurement run) {
    System.err.printf(
        Locale.ROOT,
        "%-28s %-8s %-7s %7.2f s %7.2f s CPU %6d MiB  %s%n",
        run.program(),
        run.vm(),
        run.outcome(),
        run.seconds(),
        run.cpuSeconds(),
        run.residentKibibytes() / 1024,
        run.bestNanos() == 0 ? "" : Figures.duration(run.bestNanos()));
  }
}
