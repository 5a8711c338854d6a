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

  private final StringBuilder svg = new StringBuilder();
  private final LogAxis elapsed;
  private final LogAxis cost;

  private WarmUpPlot(List<Point> points) {
    elapsed = LogAxis.around(points.stream().mapToDouble(Point::seconds), LEFT, RIGHT);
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
    for (double seconds : elapsed.ticks()) {
      long x = elapsed.pixel(seconds);
      line("stroke='#ddd'", x + "," + TOP + " " + x + "," + BOTTOM);
      text(x, BOTTOM + 15, "text-anchor='middle'", Figures.duration(seconds * 1e9));
    }
    for (double nanos : cost.ticks()) {
      long y = cost.pixel(nanos);
      line("stroke='#ddd'", LEFT + "," + y + " " + RIGHT + "," + y);
      text(LEFT - 6, y + 4, "text-anchor='end'", Figures.duration(nanos));
    }
    text(
        (LEFT + RIGHT) / 2, HEIGHT - 7, "text-anchor='middle'", "time since the first round began");
  }

  private void curve(Measurement run, int legendX) {
    String stroke = "stroke-width='2' stroke-linejoin='round' " + style(run.vm());
    line(stroke, run.curve().stream().map(this::position).collect(joining(" ")));
    line(stroke, legendX + ",33 " + (legendX + 24) + ",33");
    text(legendX + 29, 37, "", run.vm().title);
  }

  /** The dashes tell the lines apart where the colours do not. */
  private static String style(Vm vm) {
    return switch (vm) {
      case HOTSPOT -> "stroke='#666' stroke-dasharray='2 2'";
      case GRANITA, EMBEDDED -> "stroke='#0072b2'";
      case ESPRESSO -> "stroke='#d55e00' stroke-dasharray='7 2'";
    };
  }

  private String position(Point point) {
    return elapsed.pixel(point.seconds()) + "," + cost.pixel(point.nanos());
  }

  private void line(String attributes, String points) {
    svg.append("<polyline fill='none' %s points='%s'/>\n".formatted(attributes, points));
  }

  private void text(long x, long y, String attributes, String text) {
    svg.append("<text x='%s' y='%s' %s>%s</text>\n".formatted(x, y, attributes, text));
  }
}
