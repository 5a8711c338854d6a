package dev.granita.tool;

import com.oracle.truffle.api.frame.Frame;
import com.oracle.truffle.api.frame.MaterializedFrame;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnsupportedTypeException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.source.SourceSection;
import dev.granita.classfile.Kind;
import dev.granita.interop.NamedValues;
import dev.granita.source.LocalVariable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The named variables of a watched call. Its parent has the static fields of the method's class.
 */
@ExportLibrary(InteropLibrary.class)
final class Scope extends NamedValues {
  private final Outline outline;
  private final Tools tools;
  private final StaticScope statics;
  private final int[] slots;
  private final @Nullable Frame frame;

  /** The place of each variable among the outline's. */
  private final Map<String, Integer> variables = new LinkedHashMap<>();

  private Scope(
      Outline outline, Predicate<LocalVariable> shows, int[] slots, @Nullable Frame frame) {
    this.outline = outline;
    this.tools = outline.tools;
    this.statics = new StaticScope(tools, outline.method().owner());
    this.slots = slots;
    this.frame = frame;
    for (int i = 0; i < outline.variables().size(); i++) {
      if (shows.test(outline.variables().get(i))) {
        variables.put(outline.variables().get(i).name(), i);
      }
    }
  }

  static Scope of(MaterializedFrame frame) {
    Activation call = Activation.of(frame);
    return new Scope(
        call.outline,
        variable -> variable.isInScopeAt(call.bci) && !call.hasLost(variable),
        call.slots,
        call.frozenFrame != null ? call.frozenFrame : frame);
  }

  /** For a tool that wants only the names. Every variable is null. */
  static Scope declaredAt(Outline outline, int bci) {
    return new Scope(outline, variable -> variable.isInScopeAt(bci), new int[0], null);
  }

  @Override
  protected List<String> names() {
    List<String> names = new ArrayList<>(variables.keySet());
    names.addAll(statics.names());
    return names;
  }

  @Override
  protected Object read(String name) {
    Integer index = variables.get(name);
    if (index == null) {
      return statics.read(name);
    } else if (frame == null) {
      return tools.show(Kind.REFERENCE, null);
    }
    Kind kind = outline.variables().get(index).kind();
    return tools.show(kind, Slots.read(frame, slots[index], kind));
  }

  @Override
  protected boolean isWritable(String name) {
    return variables.containsKey(name)
        ? frame != null && !name.equals(LocalVariable.RECEIVER)
        : statics.isWritable(name);
  }

  @Override
  protected void write(String name, Object value) throws UnsupportedTypeException {
    Integer index = variables.get(name);
    if (index == null) {
      statics.write(name, value);
      return;
    }
    LocalVariable variable = outline.variables().get(index);
    Object converted = tools.toGuest(outline.method().owner(), variable.descriptor(), value);
    Slots.write(Objects.requireNonNull(frame), slots[index], variable.kind(), converted);
  }

  @Override
  protected String display(boolean mayRunCode) {
    return outline.entry.getName();
  }

  @ExportMessage
  boolean isScope() {
    return true;
  }

  @ExportMessage
  boolean hasSourceLocation() {
    return true;
  }

  @ExportMessage
  SourceSection getSourceLocation() {
    return outline.root.getSourceSection();
  }

  @ExportMessage
  boolean hasScopeParent() {
    return true;
  }

  @ExportMessage
  Object getScopeParent() {
    return statics;
  }
}
