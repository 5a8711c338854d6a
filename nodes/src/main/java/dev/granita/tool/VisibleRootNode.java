package dev.granita.tool;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.source.SourceSection;
import dev.granita.classfile.Signature;
import dev.granita.control.MethodCodeNode;
import dev.granita.control.MethodRootNode;
import dev.granita.link.ToolWatch;
import dev.granita.model.GuestMethod;
import dev.granita.source.MethodSource;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A root that tools know by its method's name and place in the source. */
abstract class VisibleRootNode extends MethodRootNode {
  final Tools tools;
  private @Nullable MethodSource source;
  private @Nullable String name;

  VisibleRootNode(Tools tools, MethodCodeNode code) {
    super(tools.jvm.language(), tools.jvm, code);
    this.tools = tools;
  }

  final GuestMethod method() {
    return code().method();
  }

  /** Threads that race here get the same sections. */
  final MethodSource source() {
    MethodSource known = source;
    if (known == null) {
      source = known = new MethodSource(method(), tools.sources());
    }
    return known;
  }

  @Override
  @TruffleBoundary
  public @Nullable SourceSection getSourceSection() {
    return ToolWatch.isInvisible(method()) ? null : source().section();
  }

  @Override
  @TruffleBoundary
  public final boolean isInternal() {
    return tools.isInternal(method());
  }

  /** As in a stack trace. Reports are keyed on names, so overloads add their parameters. */
  @Override
  @TruffleBoundary
  public final String getName() {
    String known = name;
    if (known == null) {
      name = known = method() + (!isInternal() && isOverloaded(method()) ? parameters() : "");
    }
    return known;
  }

  private static boolean isOverloaded(GuestMethod method) {
    for (GuestMethod other : method.owner().members().methods()) {
      if (other != method && other.name().equals(method.name()) && !ToolWatch.isInvisible(other)) {
        return true;
      }
    }
    return false;
  }

  private String parameters() {
    StringJoiner text = new StringJoiner(", ", "(", ")");
    for (String parameter : method().signature().parameters()) {
      String type = Signature.sourceName(parameter);
      text.add(type.substring(type.lastIndexOf('.') + 1));
    }
    return text.toString();
  }

  /** Only profilers ask for this, and it is all that a language can notice of a sampling one. */
  @Override
  public final String getQualifiedName() {
    tools.noteTool(ToolWatch.Interest.SAMPLES);
    String prefix = method().owner().packageName().replace('/', '.');
    return tools.putsPackageLast && !prefix.isEmpty()
        ? getName().substring(prefix.length() + 1) + " in " + prefix
        : getName();
  }
}
