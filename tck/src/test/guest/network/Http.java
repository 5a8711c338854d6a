package guest.network;

import com.sun.net.httpserver.HttpServer;
import guest.support.Loopback;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import javax.net.ssl.SSLContext;

/** The JDK's HTTP server and client. */
public class Http {
  public static void main(String[] args) throws Exception {
    HttpServer server = HttpServer.create(Loopback.ANY_PORT, 0);
    server.createContext(
        "/echo",
        exchange -> {
          try (exchange) {
            exchange.sendResponseHeaders(200, 0);
            exchange.getRequestBody().transferTo(exchange.getResponseBody());
          }
        });
    server.start();
    // The default context would read all of the JDK's trusted certificates.
    SSLContext unused = SSLContext.getInstance("TLS");
    unused.init(null, new javax.net.ssl.TrustManager[0], null);
    try (var client =
        HttpClient.newBuilder().sslContext(unused).proxy(HttpClient.Builder.NO_PROXY).build()) {
      for (String path : List.of("/echo", "/echo/again", "/missing")) {
        URI uri = URI.create("http://127.0.0.1:" + server.getAddress().getPort() + path);
        var request =
            HttpRequest.newBuilder(uri).POST(HttpRequest.BodyPublishers.ofString("to " + path));
        var response = client.send(request.build(), HttpResponse.BodyHandlers.ofString());
        System.out.println(response.statusCode() + " " + response.body());
      }
    } finally {
      server.stop(0);
    }
  }
}
