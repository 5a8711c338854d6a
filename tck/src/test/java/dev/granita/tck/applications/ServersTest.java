package dev.granita.tck.applications;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class ServersTest {
  @Test
  void jettyServesRequests() throws IOException {
    Application.named("jetty").assertSameAsHotSpot(0, "JettyEcho");
  }

  @Test
  void nettyServesRequests() throws IOException {
    Application.named("netty").assertSameAsHotSpot(0, "NettyEcho");
  }
}
