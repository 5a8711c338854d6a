package dev.granita.tck.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.granita.tck.harness.Shop;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.graalvm.shadowed.org.json.JSONObject;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Talks to {@code --dap} as an editor does. */
class DapTest {
  @TempDir Path directory;
  private Process process;
  private DapClient client;
  private String sourceOption = "--granita.SourcePath";
  private String program;
  private int thread;
  private int topFrame;

  @AfterEach
  void end() throws IOException {
    process.destroyForcibly();
    client.close();
  }

  private void start(String name, String breakpoint, String... arguments) throws IOException {
    program = name;
    List<String> command =
        new ArrayList<>(List.of("--dap=0", "--dap.Suspend=false", "--dap.WaitAttached"));
    command.add(sourceOption + "=" + Shop.SOURCES);
    command.addAll(List.of("-cp", Shop.CLASSES.toString(), "shop." + name));
    command.addAll(List.of(arguments));
    process = new Terminal(directory).startGranita(command.toArray(String[]::new));
    String greeting = process.inputReader(StandardCharsets.UTF_8).readLine();
    Matcher port = Pattern.compile("127.0.0.1:(\\d+)").matcher(greeting);
    assertTrue(port.find(), greeting);
    client = new DapClient(Integer.parseInt(port.group(1)));
    client.request(
        "initialize",
        "{adapterID: test, pathFormat: path, linesStartAt1: true, supportsVariableType: true}");
    client.request("attach", "{}");
    client.request(
        "setBreakpoints",
        "{source: {path: %s}, breakpoints: [{line: %d}]}",
        JSONObject.quote(Shop.sourceOf(name).toString()),
        Shop.line(name, breakpoint));
    client.request("setExceptionBreakpoints", "{filters: [uncaught]}");
    client.request("configurationDone", "{}");
  }

  /** Waits for a stop, and checks the newest frames: each is a method, and the label of a line. */
  private JSONObject assertStopsIn(String... expected) throws IOException {
    JSONObject stop = client.event("stopped");
    thread = stop.getInt("threadId");
    var frames = client.request("stackTrace", "{threadId: %d}", thread).getJSONArray("stackFrames");
    topFrame = frames.getJSONObject(0).getInt("id");
    for (int i = 0; i < expected.length; i++) {
      String[] methodAndLabel = expected[i].split(" ", 2);
      JSONObject frame = frames.getJSONObject(i);
      assertEquals("shop." + program + "." + methodAndLabel[0], frame.getString("name"));
      assertEquals(Shop.line(program, methodAndLabel[1]), frame.getInt("line"), expected[i]);
      assertEquals(Shop.sourceOf(program).toString(), frame.getJSONObject("source").get("path"));
    }
    return stop;
  }

  private void goOn(String how) throws IOException {
    client.request(how, "{threadId: %d}", thread);
  }

  private Map<String, JSONObject> locals() throws IOException {
    JSONObject scopes = client.request("scopes", "{frameId: %d}", topFrame);
    return partsOf(scopes.getJSONArray("scopes").getJSONObject(0));
  }

  private Map<String, JSONObject> partsOf(JSONObject whole) throws IOException {
    int reference = whole.getInt("variablesReference");
    Map<String, JSONObject> parts = new HashMap<>();
    for (Object part :
        client
            .request("variables", "{variablesReference: %d}", reference)
            .getJSONArray("variables")) {
      parts.put(((JSONObject) part).getString("name"), (JSONObject) part);
    }
    return parts;
  }

  @Test
  void stopsStepsAndShowsValues() throws Exception {
    start("Till", "total", "fail");
    assertStopsIn("main total");
    assertEquals("7", partsOf(locals().get("codes")).get("1").get("value"));
    goOn("stepIn");
    assertStopsIn("total start", "main total");
    goOn("next");
    assertStopsIn("total loop");
    Map<String, JSONObject> locals = locals();
    assertEquals("0", locals.get("sum").get("value"));
    assertEquals("false", locals.get("isTaxed").get("value"));
    assertEquals("Till", locals.get("this").get("type"));
    assertEquals("Zoë", partsOf(locals.get("this")).get("owner").get("value"));
    JSONObject answer =
        client.request("evaluate", "{frameId: %d, expression: 'items[2].cents + 1'}", topFrame);
    assertEquals("101", answer.get("result"));
    goOn("continue");
    JSONObject stop = assertStopsIn("fail fail", "main call fail");
    assertEquals("exception", stop.get("reason"));
    goOn("continue");
    client.event("terminated");
    assertTrue(process.waitFor(Duration.ofMinutes(2)));
    assertEquals(1, process.exitValue());
  }

  @Test
  void stepsOverAParkInAVirtualThread() throws Exception {
    sourceOption = "--dap.SourcePath";
    start("Shifts", "again");
    assertStopsIn("nap again", "sleeper nap");
    assertEquals("sheep", locals().get("dream").get("value"));
    goOn("next");
    assertStopsIn("nap after", "sleeper nap");
  }
}
