package dev.granita.aot;

import java.math.BigInteger;
import java.net.URI;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.TimeZone;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A guest program that does what most programs do, so that the snapshot has the classes and objects
 * for it. The host never loads it. It may use only what does not depend on the run, or what {@link
 * RunState} takes care of: no clock, random number, environment, file or default time zone.
 */
@SuppressWarnings({"JdkObsolete", "UnusedMethod"})
final class WarmUp {
  /** Printing, loading a main class and exiting need these, and the warm-up cannot do those. */
  private static final List<String> INITIALIZED =
      List.of(
          "java.io.FileCleanable",
          "java.io.RandomAccessFile",
          "java.lang.NamedPackage",
          "java.lang.Package",
          "java.lang.Shutdown",
          "java.nio.HeapCharBuffer",
          "java.nio.charset.CoderResult",
          "java.nio.charset.StandardCharsets",
          "java.security.Permissions",
          "java.util.jar.Attributes$Name",
          "jdk.internal.misc.Blocker");

  private WarmUp() {}

  static void run() throws ClassNotFoundException {
    for (String name : INITIALIZED) {
      Class.forName(name);
    }
    List<Object> results = new ArrayList<>();
    useText(results);
    useCollections(results);
    useStreams(results);
    results.add(new AtomicReference<>().compareAndSet(null, results));
    results.add(new AtomicBoolean().getAndSet(true));
    results.add(new AtomicLong().incrementAndGet());
    results.add(new ReentrantLock().tryLock());
    results.add(URI.create("file:/a%20b").getPath());
    results.add(TimeZone.getTimeZone("UTC").getOffset(0));
  }

  private static void useText(List<Object> results) {
    for (Locale locale : List.of(Locale.ROOT, Locale.US, Locale.ENGLISH)) {
      results.add(
          String.format(locale, "%5s %,d %x %.2f %e %c %b%n", "a", 1000L, 1, 0.5, 0.5, 'c', true));
    }
    results.add(Double.toString(Double.parseDouble("0.1")) + Float.parseFloat("2.5"));
    results.add(BigInteger.valueOf(3).add(BigInteger.TEN).toString());
    results.add(Pattern.compile("^(\\w+|[a-z.]\\d*)\\s?$").matcher("word").replaceAll("$1"));
    results.add("é € b".toUpperCase(Locale.ROOT).strip().split(" ", -1));
    for (String name : List.of("ANSI_X3.4-1968", "ISO-8859-1", "UTF-8")) {
      results.add(new String("é".getBytes(Charset.forName(name)), Charset.forName(name)));
    }
  }

  private static void useCollections(List<Object> results) {
    List<Long> numbers = new ArrayList<>(List.of(3L, 1L, 2L));
    numbers.sort(Comparator.comparing(Object::toString));
    results.add(new TreeSet<>(numbers).toString());
    results.add(new LinkedHashSet<>(new LinkedList<>(numbers)).toString());
    results.add(new PriorityQueue<>(numbers).poll());
    results.add(new ConcurrentHashMap<>(new TreeMap<>(Map.of((short) 1, (byte) 1))).toString());
    results.add(Collections.unmodifiableList(Arrays.asList(1, 2)).toString());
  }

  private static void useStreams(List<Object> results) {
    List<String> words = List.of("b", "a", "b");
    results.add(words.stream().map(String::trim).collect(Collectors.joining(", ")));
    results.add(words.stream().filter(word -> !word.isEmpty()).collect(Collectors.toList()));
    results.add(words.stream().distinct().sorted().limit(2).toList());
    results.add(words.stream().flatMap(Stream::of).collect(Collectors.toSet()));
    results.add(
        words.stream().collect(Collectors.groupingBy(String::length, Collectors.counting())));
    results.add(Stream.of("a").collect(Collectors.toMap(Function.identity(), String::length)));
    results.add(words.stream().anyMatch(String::isEmpty));
    results.add(words.stream().findFirst());
    results.add(words.stream().mapToInt(String::length).sum());
    IntStream.range(0, 2).boxed().forEach(results::add);
  }
}
