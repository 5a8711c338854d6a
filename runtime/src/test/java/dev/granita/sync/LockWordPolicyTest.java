package dev.granita.sync;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.granita.classfile.JdkImage;
import dev.granita.link.Classes;
import dev.granita.model.Allocation;
import dev.granita.model.LockWordPolicy;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LockWordPolicyTest {
  /** Classes that can be loaded and instantiated, but not run. */
  static Classes classes(String entries) throws IOException {
    JdkImage image = JdkImage.open(Path.of(System.getProperty("java.home")));
    return new Classes(
        image, new Monitors(), LockWordPolicy.parse(entries), _ -> null, (_, _) -> null);
  }

  private static int offsetIn(Classes classes, String name) {
    return LockWord.offsetIn(Allocation.newInstance(classes.bootClass(name)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ' ',
      textBlock =
          """
          mode=default java/util/ArrayList true
          mode=default java/lang/String false
          mode=default java/lang/Integer false
          mode=default java/util/LinkedHashMap$Entry false
          mode=default java/lang/StringBuffer true
          mode=minimizeFootprint java/lang/Object true
          mode=minimizeFootprint java/util/Vector true
          mode=minimizeFootprint java/util/ArrayList$Itr true
          mode=minimizeFootprint java/util/ArrayList false
          mode=minimizeFootprint java/util/HashMap$KeySet false
          mode=minimizeFootprint java/util/HashMap$Node false
          mode=all java/lang/String true
          mode=all,noLockword=java/lang/String java/lang/String true
          mode=all,mode=default java/lang/String false
          lockword=java.lang.String java/lang/String true
          lockword=java/util/UUID,noLockword=java/util/UUID java/util/UUID false
          noLockword=java/lang/Object java/lang/Object true
          noLockword=java/util/Stack java/util/Stack true
          """)
  void decidesWhoHasAWord(String entries, String name, boolean hasWord) throws IOException {
    assertEquals(hasWord, offsetIn(classes(entries), name) != 0);
  }

  @Test
  void subclassesHaveTheWordAtTheSameOffset() throws IOException {
    Classes classes = classes("mode=minimizeFootprint");
    assertNotEquals(0, offsetIn(classes, "java/util/Vector"));
    assertEquals(offsetIn(classes, "java/util/Vector"), offsetIn(classes, "java/util/Stack"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "all", "mode", "mode=", "mode=ALL", "lockword=", "what=1", "what,"})
  void refusesBadEntries(String entries) {
    var refusal = assertThrows(IllegalArgumentException.class, () -> LockWordPolicy.parse(entries));
    assertTrue(refusal.getMessage().contains("noLockword=<class>"), refusal.getMessage());
  }
}
