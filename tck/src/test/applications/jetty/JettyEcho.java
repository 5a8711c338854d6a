import guest.support.EchoClient;
import java.util.concurrent.Executors;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** Serves with Jetty's own threads, and then with virtual ones. */
public class JettyEcho extends Handler.Abstract {
  public static void main(String[] args) throws Exception {
    serve(new QueuedThreadPool());
    var virtual = new QueuedThreadPool();
    virtual.setVirtualThreadsExecutor(Executors.newVirtualThreadPerTaskExecutor());
    serve(virtual);
  }

  private static void serve(QueuedThreadPool threads) throws Exception {
    var server = new Server(threads);
    var connector = new ServerConnector(server);
    connector.setHost("127.0.0.1");
    server.addConnector(connector);
    server.setHandler(new JettyEcho());
    server.start();
    try {
      EchoClient.ask(connector.getLocalPort());
    } finally {
      server.stop();
    }
  }

  @Override
  public boolean handle(Request request, Response response, Callback done) throws Exception {
    response.getHeaders().put("path", request.getHttpURI().getPath());
    response.write(true, Content.Source.asByteBuffer(request), done);
    return true;
  }
}
