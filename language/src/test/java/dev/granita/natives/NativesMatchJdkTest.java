package dev.granita.natives;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A native with a misspelt name or a wrong type would only show when a program reached it. */
class NativesMatchJdkTest {
  @Test
  void everyNativeFitsAMethodOfTheJdk() throws IOException {
    try (var in = Natives.class.getResourceAsStream("/META-INF/granita-natives.tsv")) {
      String list = new String(in.readAllBytes(), UTF_8);
      assertFalse(list.isEmpty());
      assertEquals(List.of(), DeclaredNative.problemsIn(list));
    }
  }

  @Test
  void mistakesAreFound() {
    assertEquals(0, problemsOf("java/lang/Object", "hashCode", "(Ljava/lang/Object;)I"));
    assertEquals(1, problemsOf("java/lang/Object", "hashcode", "(Ljava/lang/Object;)I"));
    assertEquals(1, problemsOf("java/lang/Object", "hashCode", "()I"));
    assertEquals(1, problemsOf("java/lang/Object", "hashCode", "(Ljava/lang/Object;)J"));
    assertEquals(1, problemsOf("java/lang/String", "length", "([B)I"));
    assertEquals(1, problemsOf("java/lang/String", "valueOf", "([C)Ljava/lang/String;"));
  }

  private static int problemsOf(String owner, String name, String signature) {
    return DeclaredNative.problemsIn(String.join("\t", "Sample", owner, name, signature, ""))
        .size();
  }
}
