package dev.granita.translate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.granita.classfile.Bytecode;
import dev.granita.classfile.ExceptionHandler;
import dev.granita.classfile.RawClassFile;
import java.io.IOException;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.MethodModel;
import java.lang.classfile.attribute.CodeAttribute;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A method that is not proved balanced still works, so only this test would notice the cost. */
class LockBalanceTest {
  @Test
  void provesEverySynchronizedBlockOfTheBaseModule() throws IOException {
    List<Path> files;
    try (Stream<Path> all = Files.walk(Path.of(URI.create("jrt:/java.base")))) {
      files = all.filter(file -> file.toString().endsWith(".class")).toList();
    }
    int proved = 0;
    List<String> unproved = new ArrayList<>();
    for (Path file : files) {
      ClassModel model = ClassFile.of().parse(file);
      var tables = ExceptionHandler.tablesOf(RawClassFile.of(model)).iterator();
      for (MethodModel method : model.methods()) {
        List<ExceptionHandler> handlers = tables.next();
        for (CodeAttribute attribute : method.findAttributes(Attributes.code())) {
          Bytecode code = new Bytecode(attribute);
          CodeScan scan = new CodeScan(code, handlers);
          if (LockBalance.lockedInstructions(code, scan) == null) {
            unproved.add(file + " " + method.methodName());
          } else if (scan.hasMonitors) {
            proved++;
          }
        }
      }
    }
    assertEquals(List.of(), unproved);
    assertTrue(proved > 500, proved + " methods");
  }
}
