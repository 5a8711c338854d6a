package dev.granita.continuation;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

/** These tests run on the JVM of the build. Those on Granita are in {@code tck}. */
class OtherJvmTest {
  @Test
  void constructionSaysWhatIsNeeded() {
    assertFalse(Continuation.isSupported());
    String message =
        assertThrows(UnsupportedOperationException.class, () -> new Continuation(_ -> {}))
            .getMessage();
    assertTrue(message.contains("needs the Granita JVM"), message);
    assertThrows(UnsupportedOperationException.class, () -> new Generator<String>(_ -> {}));
  }
}
