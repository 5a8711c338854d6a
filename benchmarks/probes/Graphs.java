import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.Set;

/**
 * A road map of linked objects, with shortest routes and a flood fill over the JDK's collections.
 */
public class Graphs {
  private static final int OPERATIONS = 3_000;
  private static final long EXPECTED = 450971L;

  static final class Town {
    private final List<Road> roads = new ArrayList<>();

    void connect(Town other, int length) {
      roads.add(new Road(other, length));
      other.roads.add(new Road(this, length));
    }

    List<Road> roads() {
      return roads;
    }
  }

  record Road(Town target, int length) {}

  record Route(Town end, int length) implements Comparable<Route> {
    Route along(Road road) {
      return new Route(road.target(), length + road.length());
    }

    @Override
    public int compareTo(Route other) {
      return Integer.compare(length, other.length);
    }
  }

  static List<Town> roadMap(int size) {
    var random = new Random(1);
    List<Town> towns = new ArrayList<>(List.of(new Town()));
    while (towns.size() < size) {
      var town = new Town();
      for (int road = 0; road < 3; road++) {
        town.connect(towns.get(random.nextInt(towns.size())), 1 + random.nextInt(100));
      }
      towns.add(town);
    }
    return towns;
  }

  static Map<Town, Route> shortestRoutes(Town start) {
    Map<Town, Route> shortest = new HashMap<>();
    Queue<Route> open = new PriorityQueue<>();
    open.add(new Route(start, 0));
    while (!open.isEmpty()) {
      Route route = open.remove();
      if (shortest.putIfAbsent(route.end(), route) == null) {
        for (Road road : route.end().roads()) {
          if (!shortest.containsKey(road.target())) {
            open.add(route.along(road));
          }
        }
      }
    }
    return shortest;
  }

  /** Counts the groups of towns that roads no longer than {@code range} hold together. */
  static int regions(List<Town> towns, int range) {
    Set<Town> seen = new HashSet<>();
    Queue<Town> open = new ArrayDeque<>();
    int regions = 0;
    for (Town town : towns) {
      if (seen.add(town)) {
        regions++;
        open.add(town);
      }
      while (!open.isEmpty()) {
        for (Road road : open.remove().roads()) {
          if (road.length() <= range && seen.add(road.target())) {
            open.add(road.target());
          }
        }
      }
    }
    return regions;
  }

  static long buildAndSearch(int operations) {
    List<Town> towns = roadMap(operations);
    long sum = regions(towns, 20);
    for (Route route : shortestRoutes(towns.getLast()).values()) {
      sum += route.length();
    }
    return sum;
  }

  public static void main(String[] args) {
    Probe.time("objects.graph", OPERATIONS, EXPECTED, Graphs::buildAndSearch);
  }
}
