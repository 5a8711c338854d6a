package dev.granita.benchmarks.suite;

import static java.util.stream.Collectors.joining;

import dev.granita.benchmarks.suite.Measurement.Point;
import java.util.List;

/** An SVG picture of how the time for an operation falls while a program runs. */
final class WarmUpPlot {
  private static final int WIDTH = 400;
  private static final int HEIGHT = 260;
  private static final int LEFT = 56;
  private static final int RIGHT = WIDTH - 22;
  private static final int TOP = 50;
  private static final int BOTTOM = HEIGHT - 40;
  private static final int LEGEND_STEP = 104;
  private static final int MOST_TICKS = 10;

  private final StringBuilder svg = new StringBuilder();
  private final int lastSecond;
  private final LogAxis cost;

  private WarmUpPlot(List<Point> points) {
    lastSecond = (int) Math.ceil(points.stream().mapToDouble(Point::seconds).max().orElseThrow());
    cost = LogAxis.around(points.stream().mapToDouble(Point::nanos), BOTTOM, TOP);
  }

  static String draw(String title, List<Measurement> runs) {
    var plot = new WarmUpPlot(runs.stream().flatMap(run -> run.curve().stream()).toList());
    plot.text(LEFT, 16, "font-size='13' font-weight='bold'", title);
    plot.axes();
    for (int index = 0; index < runs.size(); index++) {
      plot.curve(runs.get(index), LEFT + index * LEGEND_STEP);
    }
    return "<svg xmlns='http://www.w3.org/2000/svg' width='%s' height='%s'".formatted(WIDTH, HEIGHT)
        + " font-family='sans-serif' font-size='11' fill='#222'>\n"
        + "<rect width='100%' height='100%' fill='white'/>\n"
        + plot.svg
        + "</svg>\n";
  }

  private void axes() {
    for (int second = 0; second <= lastSecond; second += Math.ceilDiv(lastSecond, MOST_TICKS)) {
      long x = x(second);
      line("stroke='#ddd'", x + "," + TOP + " " + x + "," + BOTTOM);
      text(x, BOTTOM + 15, "text-anchor='middle'", Integer.toString(second));
    }
    for (double nanos : cost.ticks()) {
      long y = cost.pixel(nanos);
      line("stroke='#ddd'", LEFT + "," + y + " " + RIGHT + "," + y);
      text(LEFT - 6, y + 4, "text-anchor='end'", Figures.duration(nanos));
    }
    text(
        (LEFT + RIGHT) / 2,
        HEIGHT - 7,
        "text-anchor='middle'",
        "seconds since the first round began");
  }

  private void curve(Measurement run, int legendX) {
    String stroke =
        "stroke-width='2' stroke-linejoin='round' " + colour(run.vm()) + dashes(run.vm());
    line(stroke, run.curve().stream().map(this::position).collect(joining(" ")));
    // The first round has a dot, since it may be the only one.
    Point first = run.curve().getFirst();
    svg.append(
        "<circle cx='%s' cy='%s' r='2' fill='none' %s stroke-width='3'/>\n"
            .formatted(x(first.seconds()), cost.pixel(first.nanos()), colour(run.vm())));
    line(stroke, legendX + ",33 " + (legendX + 24) + ",33");
    text(legendX + 29, 37, "", run.vm().title);
  }

  private static String colour(Vm vm) {
    return switch (vm) {
      case HOTSPOT -> "stroke='#666'";
      case GRANITA, EMBEDDED -> "stroke='#0072b2'";
      case ESPRESSO -> "stroke='#d55e00'";
    };
  }

  /** The dashes tell the lines apart where the colours do not. */
  private static String dashes(Vm vm) {
    return switch (vm) {
      case HOTSPOT -> " stroke-dasharray='2 2'";
      case GRANITA, EMBEDDED -> "";
      case ESPRESSO -> " stroke-dasharray='7 2'";
    };
  }

  private long x(double seconds) {
    return Math.round(LEFT + seconds / lastSecond * (RIGHT - LEFT));
  }

  private String position(Point point) {
    return x(point.seconds()) + "," + cost.pixel(point.nanos());
  }

  private void line(String attributes, String points) {
    svg.append("<polyline fill='none' %s points='%s'/>\n".formatted(attributes, points));
  }

  private void text(long x, long y, String attributes, String text) {
    svg.append("<text x='%s' y='%s' %s>%s</text>\n".formatted(x, y, attributes, text));
  }
}
