package dev.granita.eval;

import com.oracle.truffle.api.source.Source;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.EmptyStatementTree;
import com.sun.source.tree.ErroneousTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import dev.granita.base.StartupException;
import dev.granita.eval.Javac.Output;
import dev.granita.eval.Javac.Parse;
import dev.granita.vm.Settings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * Compiles a source that is a compilation unit, or else has these parts, each of them optional: a
 * package and imports, classes, methods, statements, and a last expression. It has javac parse
 * drafts of the text to find where the parts begin.
 */
final class SourceCompiler {
  private final Javac javac;
  private final Source source;
  private final Draft text;
  private final String wrapperName;
  private final List<String> parameters;

  private SourceCompiler(Javac javac, Source source, String wrapperName, List<String> parameters) {
    this.javac = javac;
    this.source = source;
    this.text = new Draft(source.getCharacters().toString().replaceFirst("^\uFEFF", " "));
    this.wrapperName = wrapperName;
    this.parameters = parameters;
  }

  /** {@code earlier} has the class files of what earlier sources declared, by binary name. */
  static Program compile(
      Settings settings,
      Map<String, byte[]> earlier,
      Source source,
      String wrapperName,
      List<String> parameters) {
    try (Javac javac = new Javac(settings, earlier, fileNameOf(source))) {
      return new SourceCompiler(javac, source, wrapperName, parameters).compile();
    } catch (IOException e) {
      throw new StartupException("cannot compile " + source.getName() + ": " + e.getMessage());
    } catch (IllegalStateException | StackOverflowError e) {
      // This is how javac gives up, as it does on an expression that is nested too deeply.
      throw new SourceError(
          source, List.of(new Problem(0, 0, "", "the compiler failed on this source")));
    }
  }

  /** A compact source file takes the name of its class from this. */
  private static String fileNameOf(Source source) {
    String stem = source.getName().replaceFirst("\\.java$", "");
    return (SourceVersion.isName(stem) && !stem.contains(".") ? stem : "Unnamed") + ".java";
  }

  private Program compile() throws IOException {
    Parse whole = javac.parse(text);
    int headerEnd = endOfHeader(whole);
    String prefix = whole.unit().getPackage() == null ? "" : whole.unit().getPackageName() + ".";
    Parse asMembers = javac.parse(text.with(headerEnd, " class $ {").ending("}"));
    List<? extends Tree> members = wrapperOf(asMembers, "$").getMembers();
    if (asMembers.problems().isEmpty() && parameters.isEmpty() && isUnit(members)) {
      return compileUnit(whole, prefix);
    }
    Draft opened = openWrapper(headerEnd, members, asMembers, whole);
    return new Program(compileStatements(opened), prefix + wrapperName, true);
  }

  /** Where the package and the imports end. */
  private int endOfHeader(Parse whole) {
    int end = whole.unit().getPackage() == null ? 0 : whole.end(whole.unit().getPackage());
    int firstError = firstErrorOf(whole);
    for (ImportTree each : whole.unit().getImports()) {
      if (whole.start(each) <= firstError) {
        refuseIf(firstError < whole.end(each) || !endsWithSemicolon(whole.end(each)), whole);
        end = whole.end(each);
      }
    }
    return end;
  }

  /**
   * Opens a class after the leading classes, and a method after the last of the user's. Statements
   * do not parse as members, so the first error is at or after the first statement.
   */
  private Draft openWrapper(
      int headerEnd, List<? extends Tree> members, Parse asMembers, Parse whole) {
    int classesEnd = headerEnd;
    int membersEnd = headerEnd;
    boolean areAllClasses = true;
    for (Tree member : members) {
      boolean isDeclaration = member instanceof ClassTree || isMethod(member);
      if (firstErrorOf(asMembers) <= asMembers.end(member) && !isBefore(member, asMembers)) {
        refuseIf(
            isDeclaration && asMembers.start(member) <= firstErrorOf(asMembers),
            whole.problems().isEmpty() ? asMembers : whole);
        break;
      }
      areAllClasses &= member instanceof ClassTree;
      classesEnd = areAllClasses ? asMembers.end(member) : classesEnd;
      membersEnd = areAllClasses || isMethod(member) ? asMembers.end(member) : membersEnd;
    }
    StringJoiner run = new StringJoiner(", Object ", "(Object ", ")").setEmptyValue("()");
    parameters.forEach(run::add);
    return text.with(headerEnd, " import module java.base;")
        .with(classesEnd, " class " + wrapperName + " { " + wrapperName + "() throws Throwable {}")
        .with(membersEnd, " Object " + Program.RUN + run + " throws Throwable { if (true) {");
  }

  private boolean endsWithSemicolon(int end) {
    return end > 0 && source.getCharacters().charAt(end - 1) == ';';
  }

  /** Whether a member is whole, and the first error comes right after it. */
  private boolean isBefore(Tree member, Parse parse) {
    int end = parse.end(member);
    return end == firstErrorOf(parse)
        && end < text.originalLength()
        && end > 0
        && "};".indexOf(source.getCharacters().charAt(end - 1)) >= 0;
  }

  private static int firstErrorOf(Parse parse) {
    return parse.problems().stream().mapToInt(Problem::start).min().orElse(Integer.MAX_VALUE);
  }

  private void refuseIf(boolean isAtFault, Parse parse) {
    if (isAtFault && !parse.problems().isEmpty()) {
      throw new SourceError(source, parse.problems());
    }
  }

  /** Stray braces in the text can keep the parser from seeing the class that we put around it. */
  private ClassTree wrapperOf(Parse parse, String name) {
    ClassTree found =
        new TreeScanner<@Nullable ClassTree, @Nullable Void>() {
          @Override
          public @Nullable ClassTree visitClass(ClassTree tree, @Nullable Void unused) {
            return tree.getSimpleName().contentEquals(name) ? tree : super.visitClass(tree, null);
          }

          @Override
          public @Nullable ClassTree reduce(@Nullable ClassTree one, @Nullable ClassTree other) {
            return one != null ? one : other;
          }
        }.scan(parse.unit(), null);
    refuseIf(found == null, parse);
    return Objects.requireNonNull(found);
  }

  /** The parser takes a call for a method that lacks its result type. */
  private static boolean isMethod(Tree member) {
    return member instanceof MethodTree method
        && method.getReturnType() != null
        && !(method.getReturnType() instanceof ErroneousTree)
        && SourceVersion.isName(method.getName())
        && method.getBody() != null;
  }

  private static boolean isMain(Tree member) {
    return member instanceof MethodTree method && method.getName().contentEquals("main");
  }

  /** Classes alone, or a compact source file. */
  private static boolean isUnit(List<? extends Tree> members) {
    return members.stream().allMatch(ClassTree.class::isInstance)
        || members.stream().anyMatch(SourceCompiler::isMain);
  }

  private Program compileUnit(Parse whole, String packagePrefix) {
    Comparator<ClassTree> prominence =
        Comparator.comparing(
                (ClassTree type) -> type.getMembers().stream().noneMatch(SourceCompiler::isMain))
            .thenComparing(type -> !type.getModifiers().getFlags().contains(Modifier.PUBLIC));
    String entry =
        whole.unit().getTypeDecls().stream()
            .filter(ClassTree.class::isInstance)
            .map(ClassTree.class::cast)
            .min(prominence)
            .map(type -> packagePrefix + type.getSimpleName())
            .orElse(null);
    return new Program(classFilesOf(javac.compile(text)), entry, false);
  }

  private Map<String, byte[]> classFilesOf(Output output) {
    if (!output.problems().isEmpty()) {
      throw new SourceError(source, output.problems());
    }
    return output.classFiles();
  }

  /** The last statement gives the result if it can, and needs no semicolon. */
  private Map<String, byte[]> compileStatements(Draft opened) throws IOException {
    String closing = "} return null; } }";
    Parse parse = javac.parse(opened.ending(";" + closing));
    List<StatementTree> statements = new ArrayList<>(statementsOf(parse));
    boolean isTerminated =
        !statements.isEmpty()
            && statements.getLast() instanceof EmptyStatementTree ours
            && parse.start(ours) == text.originalLength();
    statements.removeIf(EmptyStatementTree.class::isInstance);
    Draft plain =
        withNullInBareReturns(opened, parse, statements)
            .ending(isTerminated ? closing : ";" + closing);
    StatementTree last = statements.isEmpty() ? null : lastOf(statements, parse);
    if (last == null) {
      return classFilesOf(javac.compile(plain));
    }
    int start = parse.start(last);
    boolean hasSemicolon = isTerminated && !(last instanceof SwitchTree);
    Output valued =
        javac.compile(
            withNullInBareReturns(opened, parse, statements)
                .with(start, " return ")
                .ending(hasSemicolon ? closing : ";" + closing));
    if (valued.problems().isEmpty()) {
      return valued.classFiles();
    }
    // A call that gives nothing is a statement, and so is a switch that yields nothing.
    Output output = javac.compile(plain);
    boolean isExpression = parse.problems().stream().anyMatch(problem -> problem.start() >= start);
    return classFilesOf(isExpression && !output.problems().isEmpty() ? valued : output);
  }

  /** The last statement, if it may be an expression. The parser takes some for declarations. */
  private static @Nullable StatementTree lastOf(List<StatementTree> statements, Parse parse) {
    int firstError = firstErrorOf(parse);
    StatementTree last =
        statements.stream()
            .filter(each -> parse.start(each) <= firstError)
            .reduce((_, later) -> later)
            .orElse(statements.getLast());
    return last instanceof ExpressionStatementTree || last instanceof SwitchTree ? last : null;
  }

  private List<? extends StatementTree> statementsOf(Parse parse) {
    for (Tree member : wrapperOf(parse, wrapperName).getMembers()) {
      if (member instanceof MethodTree method
          && method.getName().contentEquals(Program.RUN)
          && method.getBody().getStatements().getFirst() instanceof IfTree guard
          && guard.getThenStatement() instanceof BlockTree body) {
        int end = parse.end(body);
        if (parse.problems().isEmpty() && end < text.originalLength()) {
          throw new SourceError(source, List.of(new Problem(end - 1, end, "", "unmatched '}'")));
        }
        return body.getStatements();
      }
    }
    throw new SourceError(source, parse.problems());
  }

  private static Draft withNullInBareReturns(
      Draft draft, Parse parse, List<StatementTree> statements) {
    List<Integer> ends = new ArrayList<>();
    new TreeScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
        if (tree instanceof ReturnTree bare && bare.getExpression() == null) {
          ends.add(parse.start(bare) + "return".length());
        }
        return tree instanceof ClassTree || tree instanceof LambdaExpressionTree
            ? null
            : super.scan(tree, null);
      }
    }.scan(statements, null);
    Draft result = draft;
    for (int end : ends) {
      result = result.with(end, " null");
    }
    return result;
  }
}
