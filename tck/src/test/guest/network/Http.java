package guest.network;

import com.sun.net.httpserver.HttpServer;
import guest.support.EchoClient;
import guest.support.Loopback;

/** The JDK's HTTP server and client. */
public class Http {
  public static void main(String[] args) throws Exception {
    HttpServer server = HttpServer.create(Loopback.ANY_PORT, 0);
    server.createContext(
        "/",
        exchange -> {
          try (exchange) {
            byte[] body = exchange.getRequestBody().readAllBytes();
            exchange.getResponseHeaders().add("path", exchange.getRequestURI().getPath());
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(body);
          }
        });
    server.start();
    try {
      EchoClient.ask(server.getAddress().getPort());
    } finally {
      server.stop(0);
    }
  }
}
