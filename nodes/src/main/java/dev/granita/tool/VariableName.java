package dev.granita.tool;

import com.oracle.truffle.api.instrumentation.StandardTags;
import dev.granita.interop.NamedValues;
import java.util.List;

/** What the tags of reads and writes say about their variable. */
final class VariableName extends NamedValues {
  private final String key;
  private final String name;

  VariableName(boolean isWritten, String name) {
    this.key = isWritten ? StandardTags.WriteVariableTag.NAME : StandardTags.ReadVariableTag.NAME;
    this.name = name;
  }

  @Override
  protected List<String> names() {
    return List.of(key);
  }

  @Override
  protected Object read(String member) {
    return name;
  }

  @Override
  protected String display(boolean mayRunCode) {
    return name;
  }
}
