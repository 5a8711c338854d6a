package dev.granita.eval;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import dev.granita.classfile.Kind;
import dev.granita.vm.Settings;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** The host's compiler, set up for one source of one context. */
final class Javac implements AutoCloseable {
  /** A draft's syntax tree, with positions in the user's text. */
  record Parse(
      Draft draft, CompilationUnitTree unit, SourcePositions positions, List<Problem> problems) {
    int start(Tree tree) {
      return draft.toOriginal(positions.getStartPosition(unit, tree));
    }

    int end(Tree tree) {
      return draft.toOriginal(positions.getEndPosition(unit, tree));
    }
  }

  /** There are class files if there are no problems. */
  record Output(Map<String, byte[]> classFiles, List<Problem> problems) {}

  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  private final List<String> options =
      new ArrayList<>(List.of("-proc:none", "-g", "-parameters", "-nowarn", "-Xlint:none"));
  private final CompilerFiles files;
  private final String fileName;

  Javac(Settings settings, Map<String, byte[]> earlier, String fileName) throws IOException {
    this.fileName = fileName;
    files =
        new CompilerFiles(
            compiler.getStandardFileManager(_ -> {}, Locale.ROOT, null), settings, earlier);
    if (settings.flags().preview()) {
      options.addAll(List.of("--enable-preview", "-source", "" + Runtime.version().feature()));
    }
  }

  Parse parse(Draft draft) throws IOException {
    List<Problem> problems = new ArrayList<>();
    JavacTask task = newTask(draft, problems);
    CompilationUnitTree unit = task.parse().iterator().next();
    return new Parse(draft, unit, Trees.instance(task).getSourcePositions(), problems);
  }

  Output compile(Draft draft) {
    List<Problem> problems = new ArrayList<>();
    if (!newTask(draft, problems).call() && problems.isEmpty()) {
      problems.add(new Problem(0, 0, "", "the compiler failed on this source"));
    }
    return new Output(files.takeWritten(), problems);
  }

  private JavacTask newTask(Draft draft, List<Problem> problems) {
    JavaFileObject file =
        new SimpleJavaFileObject(CompilerFiles.uriOf(fileName), JavaFileObject.Kind.SOURCE) {
          @Override
          public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return draft.text();
          }

          // A public class may have any name.
          @Override
          public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info");
          }
        };
    DiagnosticListener<JavaFileObject> listener =
        diagnostic -> {
          if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
            problems.add(problemOf(draft, diagnostic));
          }
        };
    return (JavacTask)
        compiler.getTask(Writer.nullWriter(), files, listener, options, null, List.of(file));
  }

  private static Problem problemOf(Draft draft, Diagnostic<?> diagnostic) {
    return new Problem(
        draft.toOriginal(diagnostic.getPosition()),
        draft.toOriginal(diagnostic.getEndPosition()),
        diagnostic.getCode(),
        diagnostic.getMessage(Locale.ROOT).replaceAll("\\R +location: class Eval\\$\\d+", ""));
  }

  @Override
  public void close() throws IOException {
    files.close();
  }
}
