package dev.granita.tck.continuation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.granita.tck.harness.GuestClasses;
import dev.granita.tck.harness.Outcome;
import dev.granita.tck.harness.Runner;
import dev.granita.tck.harness.Vm;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.attribute.CodeAttribute;
import java.lang.classfile.constantpool.ConstantPoolBuilder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.graalvm.polyglot.Context;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A stream in the first version of the format, which every release must read. */
class StoredSampleTest {
  private static final Path SAMPLE =
      GuestClasses.checkout().resolve("tck/src/test/samples/version1");
  private static final String STREAM = SAMPLE.resolve("sample.ser").toString();
  private static final String REST =
      """
      at 7
      1099511827784 1.5 -0.5 true null
      at 8
      caught eight
      fresh
      true
      """;

  /** It runs through the polyglot API, where a program gets the library with no set-up too. */
  @Test
  void resumes() {
    var out = new ByteArrayOutputStream();
    try (Context context =
        Context.newBuilder("granita")
            .allowAllAccess(true)
            .option("granita.Classpath", SAMPLE.toString())
            .out(out)
            .build()) {
      context
          .getBindings("granita")
          .getMember("<launch>")
          .execute("class", "Sample", "read", STREAM);
    }
    assertEquals(REST, out.toString(UTF_8));
  }

  @Test
  void resumesWhenNewConstantsHaveMovedTheCode(@TempDir Path directory) throws IOException {
    ClassModel original = ClassFile.of().parse(SAMPLE.resolve("Sample.class"));
    ConstantPoolBuilder pool = ConstantPoolBuilder.of();
    for (int i = 0; i < 300; i++) {
      pool.intEntry(-1_000_000 - i);
    }
    byte[] edited =
        ClassFile.of()
            .build(pool.classEntry(original.thisClass().asSymbol()), pool, original::forEach);
    assertNotEquals(codeLengths(original), codeLengths(ClassFile.of().parse(edited)));
    Files.write(directory.resolve("Sample.class"), edited);

    Outcome outcome = new Runner(Vm.INTERPRETED, List.of(directory)).run("Sample", "read", STREAM);
    assertEquals(REST, outcome.output(), outcome.errors());
  }

  private static List<Integer> codeLengths(ClassModel type) {
    return type.methods().stream()
        .map(method -> ((CodeAttribute) method.code().orElseThrow()).codeLength())
        .toList();
  }
}
