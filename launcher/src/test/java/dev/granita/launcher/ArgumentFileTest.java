package dev.granita.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArgumentFileTest {
  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void followsTheRulesOfJavaWithAnyLineEnding(String lineEnding) {
    String text =
        """
        # a comment
        plain\tC:\\dir  lost#with its comment
        a" b"'"c' "#" "" "tab\\t\\q"
        "continued \\
            \\ here"
        "unclosed quote
        last\
        """;
    assertEquals(
        List.of(
            "plain",
            "C:\\dir",
            "a b\"c",
            "#",
            "",
            "tab\tq",
            "continued  here",
            "unclosed quote",
            "last"),
        ArgumentFile.split(text.replace("\n", lineEnding)));
  }

  @Property(seed = "1", tries = 200)
  void anyWordCanBeQuoted(@ForAll List<String> words) {
    StringBuilder text = new StringBuilder();
    for (String word : words) {
      String escaped = word.replaceAll("[\\\\\"]", "\\\\$0");
      text.append('"').append(escaped.replace("\n", "\\n").replace("\r", "\\r")).append("\" ");
    }
    assertEquals(words, ArgumentFile.split(text.toString()));
  }
}
