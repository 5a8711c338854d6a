package dev.granita.tck.launcher;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.graalvm.shadowed.org.json.JSONObject;

/** The editor's side of the Debug Adapter Protocol. */
final class DapClient implements AutoCloseable {
  private static final int PATIENCE_MILLIS = 240_000;

  private final Socket socket;
  private final InputStream in;
  private final List<JSONObject> unread = new ArrayList<>();
  private int sequence;

  DapClient(int port) throws IOException {
    socket = new Socket(InetAddress.getLoopbackAddress(), port);
    socket.setSoTimeout(PATIENCE_MILLIS);
    in = new BufferedInputStream(socket.getInputStream());
  }

  /** Returns the body of the response. {@code arguments} is JSON, and a format for the values. */
  @SuppressWarnings("AnnotateFormatMethod")
  JSONObject request(String command, String arguments, Object... values) throws IOException {
    int number = ++sequence;
    JSONObject request = new JSONObject().put("type", "request").put("seq", number);
    request.put("command", command).put("arguments", new JSONObject(arguments.formatted(values)));
    byte[] body = request.toString().getBytes(StandardCharsets.UTF_8);
    String header = "Content-Length: " + body.length + "\r\n\r\n";
    socket.getOutputStream().write(header.getBytes(StandardCharsets.UTF_8));
    socket.getOutputStream().write(body);
    JSONObject response = await(message -> message.optInt("request_seq") == number);
    assertTrue(response.getBoolean("success"), response::toString);
    return response.optJSONObject("body", new JSONObject());
  }

  /** Returns the body of the next event of a kind. */
  JSONObject event(String name) throws IOException {
    return await(message -> message.optString("event").equals(name))
        .optJSONObject("body", new JSONObject());
  }

  private JSONObject await(Predicate<JSONObject> isWanted) throws IOException {
    for (int i = 0; ; i++) {
      if (i == unread.size()) {
        unread.add(receive());
      }
      if (isWanted.test(unread.get(i))) {
        return unread.remove(i);
      }
    }
  }

  private JSONObject receive() throws IOException {
    StringBuilder header = new StringBuilder();
    while (!header.toString().endsWith("\r\n\r\n")) {
      int next = in.read();
      if (next < 0) {
        throw new EOFException("the debugger hung up after " + unread);
      }
      header.append((char) next);
    }
    int length = Integer.parseInt(header.toString().replaceAll("\\D", ""));
    return new JSONObject(new String(in.readNBytes(length), StandardCharsets.UTF_8));
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
