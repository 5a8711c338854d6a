import com.github.javaparser.JavaParser;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.ParserConfiguration.LanguageLevel;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.expr.NameExpr;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Parses some probes, renames their variables, and prints them again. */
public class OnJavaParser {
  public static void main(String[] args) throws IOException {
    var parser = new JavaParser(new ParserConfiguration().setLanguageLevel(LanguageLevel.JAVA_21));
    long sum = 0;
    for (int copy = 0; copy < Integer.parseInt(args[0]); copy++) {
      for (String name : List.of("Everyday.java", "Graphs.java", "Scripts.java")) {
        Path file = Path.of(args[1], "..", "probes", name);
        CompilationUnit unit = parser.parse(file).getResult().orElseThrow();
        for (NameExpr use : unit.findAll(NameExpr.class)) {
          use.setName(use.getNameAsString() + copy);
        }
        sum = sum * 31 + unit.toString().hashCode();
      }
    }
    System.out.println(sum);
  }
}
