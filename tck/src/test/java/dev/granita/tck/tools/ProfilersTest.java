package dev.granita.tck.tools;

import static dev.granita.tck.tools.ShopContext.labelOf;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.oracle.truffle.api.instrumentation.SourceSectionFilter;
import com.oracle.truffle.api.instrumentation.StandardTags;
import com.oracle.truffle.tools.coverage.CoverageTracker;
import com.oracle.truffle.tools.coverage.RootCoverage;
import com.oracle.truffle.tools.coverage.SectionCoverage;
import com.oracle.truffle.tools.coverage.SourceCoverage;
import com.oracle.truffle.tools.coverage.impl.CoverageInstrument;
import com.oracle.truffle.tools.profiler.CPUSampler;
import com.oracle.truffle.tools.profiler.CPUTracer;
import com.oracle.truffle.tools.profiler.MemoryTracer;
import com.oracle.truffle.tools.profiler.ProfilerNode;
import dev.granita.tck.harness.Shop;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Source;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Each tool attaches to a context whose code has run, been inlined and been frozen without it. */
class ProfilersTest {
  private static final ByteArrayOutputStream OUT = new ByteArrayOutputStream();
  private static Context context;

  @BeforeAll
  static void warmUp() {
    context = ShopContext.builder().out(OUT).build();
    ShopContext.run(context, "Till");
    ShopContext.run(context, "Shifts");
  }

  @AfterAll
  static void close() {
    context.close();
  }

  private static SourceSectionFilter ofProgram(Class<?>... tags) {
    return SourceSectionFilter.newBuilder().tagIs(tags).includeInternal(false).build();
  }

  /** The counts of methods by name, or of anything else by the label of its line. */
  private static Map<String, Long> trace(String program, Class<?> tag) {
    return trace(context, program, tag);
  }

  private static Map<String, Long> trace(Context traced, String program, Class<?> tag) {
    CPUTracer tracer = CPUTracer.find(traced.getEngine());
    tracer.clearData();
    tracer.setFilter(ofProgram(tag));
    tracer.setCollecting(true);
    ShopContext.run(traced, program);
    tracer.setCollecting(false);
    Map<String, Long> counts = new HashMap<>();
    for (CPUTracer.Payload each : tracer.getPayloads()) {
      boolean isRoot = each.getTags().contains(StandardTags.RootTag.class);
      String key = isRoot ? each.getRootName() : labelOf(each.getSourceSection());
      counts.merge(key, each.getCount(), Long::sum);
    }
    return counts;
  }

  private static void assertHas(Map<String, Long> actual, Map<String, Integer> expected) {
    expected.forEach(
        (key, count) -> assertEquals(count.longValue(), actual.get(key), key + " in " + actual));
  }

  @Test
  void tracerCountsCallsOfMethods() {
    Map<String, Long> counts = trace("Till", StandardTags.RootTag.class);
    assertHas(
        counts,
        Map.of(
            "shop.Till.main", 1,
            "shop.Till.add(String)", 300,
            "shop.Till.add(String, int)", 300,
            "shop.Till$Item.<init>", 300,
            "shop.Till$Item.cents", 300));
    assertTrue(counts.keySet().stream().allMatch(name -> name.startsWith("shop.")), "" + counts);
  }

  @Test
  void tracerCountsStatementsCallsAndVariables() {
    assertHas(
        trace("Till", StandardTags.StatementTag.class),
        Map.of("start", 1, "loop", 301, "sum", 300, "result", 1, "parse", 1, "recover", 1));
    assertHas(trace("Till", StandardTags.CallTag.class), Map.of("allocate", 600, "loop", 602));
    assertHas(trace("Till", StandardTags.ReadVariableTag.class), Map.of("sum", 600, "test", 1));
    assertHas(trace("Till", StandardTags.WriteVariableTag.class), Map.of("sum", 300, "start", 1));
  }

  @Test
  void nothingIsCountedAgainAfterAThaw() {
    Map<String, Long> methods = trace("Shifts", StandardTags.RootBodyTag.class);
    assertHas(methods, Map.of("shop.Shifts.work", 4, "shop.Shifts.nap", 1, "shop.Shifts.steps", 1));
    assertHas(trace("Shifts", StandardTags.CallTag.class), Map.of("inside", 20, "suspend", 1));
  }

  @Test
  void aMemoryTracerOfMethodsLeavesTheCountsOfStatementsAlone() {
    try (Context traced = ShopContext.builder().build()) {
      MemoryTracer tracer = MemoryTracer.find(traced.getEngine());
      tracer.setFilter(ofProgram(StandardTags.RootTag.class));
      tracer.setCollecting(true);
      assertHas(
          trace(traced, "Shifts", StandardTags.StatementTag.class),
          Map.of("inside", 20, "before", 1, "suspend", 1));
    }
  }

  @Test
  void coverageKnowsWhatRanAndWhatDidNot() {
    CoverageTracker tracker = CoverageInstrument.getTracker(context.getEngine());
    tracker.start(new CoverageTracker.Config(null, true));
    ShopContext.run(context, "Till");
    ShopContext.run(context, "Shifts");
    tracker.end();
    Map<String, Long> counts = new HashMap<>();
    for (SourceCoverage source : tracker.getCoverage()) {
      assertFalse(source.getSource().isInternal());
      for (RootCoverage root : source.getRoots()) {
        counts.put(root.getName(), root.isCovered() ? root.getCount() : 0);
        for (SectionCoverage line : root.getSectionCoverage()) {
          counts.put(labelOf(line.getSourceSection()), line.isCovered() ? line.getCount() : 0);
        }
      }
    }
    assertHas(counts, Map.of("shop.Till.refund", 0, "refund", 0, "tax", 0, "sum", 300));
    assertHas(counts, Map.of("shop.Shifts.sleeper", 1, "nap", 1, "awake", 1, "done", 4));
    assertHas(counts, Map.of("enter", 20, "inside", 20, "before", 1, "suspend", 1, "resumed", 1));
  }

  @Test
  void memoryTracerCountsObjectsByClassAndLine() {
    MemoryTracer tracer = MemoryTracer.find(context.getEngine());
    tracer.setFilter(ofProgram(StandardTags.RootTag.class, StandardTags.StatementTag.class));
    tracer.setCollecting(true);
    ShopContext.run(context, "Till");
    ShopContext.run(context, "Shifts");
    tracer.setCollecting(false);
    Map<String, Long> counts = new HashMap<>();
    visit(
        tracer.getRootNodes(),
        "",
        (_, node) -> {
          for (MemoryTracer.AllocationEventInfo event : node.getPayload().getEvents()) {
            String place = labelOf(node.getSourceSection());
            counts.merge(event.getMetaObjectString() + " at " + place, 1L, Long::sum);
          }
        });
    assertFalse(tracer.hasStackOverflowed());
    tracer.close();
    assertHas(counts, Map.of("shop.Till$Item at allocate", 300, "int[] at done", 4));
  }

  @Test
  void samplerSeesSmallCallersAndFrozenOnes() {
    try (Context sampled = ShopContext.builder().build()) {
      ShopContext.run(sampled, "Busy");
      CPUSampler sampler = CPUSampler.find(sampled.getEngine());
      sampler.setFilter(ofProgram(StandardTags.RootTag.class));
      sampler.setGatherAsyncStackTrace(true);
      sampler.setPeriod(2);
      sampler.setCollecting(true);
      Set<String> paths = new HashSet<>();
      Set<String> expected = Set.of(" main spin relay grind", " shift spin relay grind");
      for (int run = 0; run < 10 && !paths.containsAll(expected); run++) {
        ShopContext.run(sampled, "Busy");
        for (var roots : sampler.getDataList().getFirst().getThreadData().values()) {
          visit(roots, "", (path, _) -> paths.add(path.replace("shop.Busy.", "")));
        }
      }
      assertTrue(paths.containsAll(expected), paths::toString);
    }
  }

  private static <T> void visit(
      Collection<ProfilerNode<T>> nodes, String path, BiConsumer<String, ProfilerNode<T>> visitor) {
    for (ProfilerNode<T> node : nodes) {
      visitor.accept(path + " " + node.getRootName(), node);
      visit(node.getChildren(), path + " " + node.getRootName(), visitor);
    }
  }

  @Test
  @SuppressWarnings("unchecked")
  void insightSeesArgumentsAndChangesAResult() throws Exception {
    String script =
        """
        insight.on('enter', (ctx, frame) => print(frame.this.owner, frame.isTaxed, ctx.line),
            {roots: true, rootNameFilter: 'shop.Till.total'});
        insight.on('enter', ctx => ctx.iterateFrames((at, frame) => print(at.name, frame.total)),
            {roots: true, rootNameFilter: 'shop.Till.parse'});
        insight.on('return', (ctx, frame) => ctx.returnNow(ctx.returnValue(frame) - 41),
            {roots: true, rootNameFilter: name => name.endsWith('.parse')});
        """;
    Function<Source, AutoCloseable> insight =
        context.getEngine().getInstruments().get("insight").lookup(Function.class);
    OUT.reset();
    try (var _ = insight.apply(Source.newBuilder("granita", script, "watch.js").build())) {
      ShopContext.run(context, "Till");
    }
    int line = Shop.line("Till", "start");
    assertEquals(
        "Zoë false " + line + "\nshop.Till.main 30000\n30000 -42 7\n",
        OUT.toString(StandardCharsets.UTF_8));
  }
}
