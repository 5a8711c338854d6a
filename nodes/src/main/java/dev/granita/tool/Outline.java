package dev.granita.tool;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.instrumentation.StandardTags.CallTag;
import com.oracle.truffle.api.instrumentation.StandardTags.ReadVariableTag;
import com.oracle.truffle.api.instrumentation.StandardTags.RootTag;
import com.oracle.truffle.api.instrumentation.StandardTags.StatementTag;
import com.oracle.truffle.api.instrumentation.StandardTags.WriteVariableTag;
import com.oracle.truffle.api.instrumentation.Tag;
import com.oracle.truffle.api.source.SourceSection;
import dev.granita.classfile.Bytecode;
import dev.granita.control.BytecodePoint;
import dev.granita.control.MethodCodeNode;
import dev.granita.model.GuestMethod;
import dev.granita.source.LocalVariable;
import java.lang.classfile.attribute.CodeAttribute;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The points of one method. Its root has a statement for each line, and those have their calls and
 * their uses of named variables.
 */
public final class Outline {
  final EntryRootNode entry;
  final Tools tools;
  final Point root;
  private final List<LocalVariable> variables;
  private final Map<Integer, Point> statementsByLine = new LinkedHashMap<>();
  private final Map<Integer, Point> instructionsByBci = new HashMap<>();
  private final Map<CallTarget, CallTarget> thawedTargets = new ConcurrentHashMap<>();
  private @Nullable CallTarget standIn;

  Outline(EntryRootNode entry) {
    this.entry = entry;
    tools = entry.tools;
    variables = LocalVariable.of(entry.method());
    root = new Point(this, RootTag.class, entry.source().section(), 0, null);
    entry.source().lines().forEach(this::addStatement);
    Map<Point, List<Point>> parts = new HashMap<>();
    parts.put(root, new ArrayList<>(statementsByLine.values()));
    Bytecode code = new Bytecode((CodeAttribute) method().model().code().orElseThrow());
    for (int bci = 0; bci < code.length(); bci = code.next(bci)) {
      Point parent = Objects.requireNonNullElse(statementAround(bci), root);
      Point point = newPoint(code, bci, parent.getSourceSection());
      if (point != null) {
        instructionsByBci.put(bci, point);
        parts.computeIfAbsent(parent, _ -> new ArrayList<>()).add(point);
      }
    }
    parts.forEach(Point::setParts);
  }

  private void addStatement(int bci, int line) {
    statementsByLine.computeIfAbsent(
        line,
        _ -> new Point(this, StatementTag.class, entry.source().statementOn(line), bci, null));
  }

  private @Nullable Point newPoint(Bytecode code, int bci, SourceSection line) {
    return switch (code.opcodeAt(bci).kind()) {
      case INVOKE, INVOKE_DYNAMIC ->
          new Point(this, CallTag.class, entry.source().callAt(bci), bci, null);
      case LOAD -> newUse(ReadVariableTag.class, line, bci, code.local(bci));
      case STORE, INCREMENT ->
          newUse(WriteVariableTag.class, line, code.next(bci), code.local(bci));
      default -> null;
    };
  }

  /** A variable's scope starts after its first store, which is why a write is placed there. */
  private @Nullable Point newUse(Class<? extends Tag> tag, SourceSection line, int bci, int index) {
    for (LocalVariable variable : variables) {
      boolean isLastStore = tag == WriteVariableTag.class && variable.end() == bci;
      if (variable.index() == index && (variable.isInScopeAt(bci) || isLastStore)) {
        return new Point(this, tag, line, bci, variable);
      }
    }
    return null;
  }

  public GuestMethod method() {
    return entry.method();
  }

  public List<LocalVariable> variables() {
    return variables;
  }

  /** Whether the class file has a line start at an instruction. */
  public boolean startsLine(int bci) {
    return entry.source().lines().containsKey(bci);
  }

  /** The statement of the line that an instruction is on. */
  public @Nullable Point statementAround(int bci) {
    Map.Entry<Integer, Integer> start = entry.source().lines().floorEntry(bci);
    return start == null ? null : statementsByLine.get(start.getValue());
  }

  /** The point of a call, or of a use of a named variable. */
  public @Nullable Point instructionAt(int bci) {
    return instructionsByBci.get(bci);
  }

  CallTarget newTarget(@Nullable BytecodePoint start) {
    MethodCodeNode code = tools.translation.translateWatched(this, start);
    return new WatchedRootNode(this, code, start != null).getCallTarget();
  }

  /** The watched form of a point's target. */
  CallTarget thawedTarget(BytecodePoint start) {
    return thawedTargets.computeIfAbsent(start.target(), _ -> newTarget(start));
  }

  CallTarget standIn() {
    CallTarget known = standIn;
    if (known == null) {
      standIn = known = new StandInRootNode(this).getCallTarget();
    }
    return known;
  }
}
