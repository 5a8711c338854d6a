package dev.granita.tck.applications;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class MockitoTest {
  @Test
  void mocksWithSubclasses() throws IOException {
    Application.named("mockito").assertSameAsHotSpot(0, "Mocks");
  }
}
