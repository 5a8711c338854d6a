package guest.library;

import static guest.support.Cases.all;
import static guest.support.Cases.repeat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Collections and streams, worked hard enough for the JDK's code to be compiled. */
public class Containers {
  record Order(int customer, String item, long cents) {}

  public static void main(String[] args) {
    Random random = new Random(1);
    List<Order> orders =
        Stream.generate(
                () ->
                    new Order(
                        random.nextInt(500), "item" + random.nextInt(40), random.nextLong(10_000)))
            .limit(10_000)
            .toList();
    repeat(
        "grouping",
        5,
        () ->
            orders.stream()
                .collect(
                    Collectors.groupingBy(
                        Order::item, TreeMap::new, Collectors.summingLong(Order::cents)))
                .hashCode());
    repeat(
        "sorting",
        3,
        () ->
            orders.stream()
                .sorted(
                    Comparator.comparing(Order::item).thenComparingLong(Order::cents).reversed())
                .skip(5000)
                .findFirst());
    repeat(
        "hashing",
        5,
        () -> {
          Map<Order, Integer> counts = new HashMap<>();
          orders.forEach(
              order -> counts.merge(new Order(order.customer(), order.item(), 0), 1, Integer::sum));
          counts.values().removeIf(count -> count == 1);
          return counts.size();
        });
    repeat(
        "queues",
        3,
        () -> {
          PriorityQueue<Long> smallest = new PriorityQueue<>();
          Deque<Long> window = new ArrayDeque<>();
          for (Order order : orders) {
            smallest.add(order.cents());
            if (smallest.size() > 100) {
              window.addFirst(smallest.poll());
            }
          }
          return new ArrayList<>(window).hashCode();
        });
    repeat(
        "primitives",
        3,
        () -> {
          double[] values = new Random(2).doubles(20_000).toArray();
          Arrays.sort(values);
          BitSet primes = new BitSet();
          IntStream.range(2, 20_000)
              .filter(n -> IntStream.rangeClosed(2, (int) Math.sqrt(n)).noneMatch(d -> n % d == 0))
              .forEach(primes::set);
          return all(Arrays.hashCode(values), primes.cardinality());
        });
  }
}
