package dev.granita.verify;

import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;
import static java.lang.constant.ConstantDescs.CD_void;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.granita.classfile.ClassFiles;
import dev.granita.classfile.RawClassFile;
import dev.granita.verify.FrameTypes.Sort;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.CodeBuilder;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MethodAnalysisTest {
  /** After the branches have joined. */
  private static final int RETURN = 11;

  private static void code(CodeBuilder code) {
    code.new_(CD_String).lload(1).aconst_null().iload(3);
    code.ifThen(then -> then.fconst_0().fstore(3)).return_();
  }

  private static FrameTypes.Type plain(Sort sort) {
    return new FrameTypes.Type(sort, null, -1);
  }

  @ParameterizedTest
  @ValueSource(ints = {ClassFile.JAVA_5_VERSION, ClassFile.JAVA_25_VERSION})
  void givesTheTypesBeforeAnInstruction(int version) {
    MethodTypeDesc descriptor = MethodTypeDesc.of(CD_void, CD_long, CD_int);
    byte[] bytes =
        ClassFile.of()
            .build(
                ClassDesc.of("a.Sample"),
                type ->
                    type.withVersion(version, 0)
                        .withMethodBody("run", descriptor, 0, MethodAnalysisTest::code));
    ClassModel model = ClassFiles.parse("a/Sample", bytes);
    var analysis = new MethodAnalysis(RawClassFile.of(model), new HostHierarchy(model), 0);
    assertEquals(
        new FrameTypes(
            List.of(
                new FrameTypes.Type(Sort.OBJECT, "a/Sample", -1),
                plain(Sort.LONG),
                plain(Sort.UNUSABLE),
                plain(Sort.UNUSABLE)),
            List.of(
                new FrameTypes.Type(Sort.UNINITIALIZED, "java/lang/String", 0),
                plain(Sort.LONG),
                plain(Sort.NULL))),
        analysis.typesBefore(RETURN));
    assertNull(analysis.typesBefore(1));
    assertNull(analysis.typesBefore(RETURN + 1));
  }
}
