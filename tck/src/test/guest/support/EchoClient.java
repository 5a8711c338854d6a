package guest.support;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.security.GeneralSecurityException;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManager;

/** Tries an HTTP server that sends each body back, and names the path in a header. */
public final class EchoClient {
  private EchoClient() {}

  /** Sends bodies of several sizes at once, and prints what came back. */
  public static void ask(int port) throws GeneralSecurityException {
    // The default context would read all of the JDK's trusted certificates.
    SSLContext unused = SSLContext.getInstance("TLS");
    unused.init(null, new TrustManager[0], null);
    try (var client =
        HttpClient.newBuilder().sslContext(unused).proxy(HttpClient.Builder.NO_PROXY).build()) {
      var answers =
          IntStream.of(0, 1, 100, 100_000).mapToObj(size -> post(client, port, size)).toList();
      answers.forEach(answer -> System.out.println(answer.join()));
    }
  }

  private static CompletableFuture<String> post(HttpClient client, int port, int size) {
    String body = "x".repeat(size);
    var request =
        HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + "/" + size))
            .POST(HttpRequest.BodyPublishers.ofString(body));
    return client
        .sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
        .thenApply(
            response ->
                response.statusCode()
                    + " "
                    + response.headers().allValues("path")
                    + " "
                    + response.body().equals(body));
  }
}
