package dev.granita.indy;

import dev.granita.model.LinkedCall;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.instruction.SwitchCase;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code SwitchBootstraps}: gives the index of the first label, from the restart index on, that
 * matches the selector; the number of labels if none does; and -1 for null.
 */
final class SwitchClass extends SiteClass {
  /** More labels than this might not fit in one method. */
  private static final int MAX_LABELS = 1000;

  private final List<SwitchLabel> labels;

  private SwitchClass(Site site, List<SwitchLabel> labels) {
    super(site.classes(), site.caller(), "$$TypeSwitch", site.resolveType());
    this.labels = labels;
  }

  static @Nullable LinkedCall link(Site site, @Nullable List<SwitchLabel> labels) {
    return labels == null || labels.size() > MAX_LABELS
        ? null
        : new SwitchClass(site, labels).toCall();
  }

  @Override
  void emitTarget(CodeBuilder code) {
    int count = labels.size();
    List<SwitchCase> tests = new ArrayList<>(count + 1);
    for (int i = 0; i <= count; i++) {
      tests.add(SwitchCase.of(i, code.newLabel()));
    }
    Label noMatch = tests.getLast().target();
    Label isNull = code.newLabel();
    Label firstAttempt = code.newLabel();
    ClassDesc index = ConstantDescs.CD_int;
    // Only a guard that failed restarts, so the first attempt skips the check and the table.
    code.iload(1).ifeq(firstAttempt);
    code.iload(1)
        .loadConstant(count + 1)
        .invokestatic(
            ClassDesc.of("java.util.Objects"), "checkIndex", MethodTypeDesc.of(index, index, index))
        .pop();
    code.aload(0).ifnull(isNull).iload(1).tableswitch(0, count, noMatch, tests);
    code.labelBinding(firstAttempt).aload(0).ifnull(isNull);
    for (int i = 0; i < count; i++) {
      labels.get(i).emitTest(code.labelBinding(tests.get(i).target()), tests.get(i + 1).target());
      code.loadConstant(i).ireturn();
    }
    code.labelBinding(noMatch).loadConstant(count).ireturn();
    code.labelBinding(isNull).iconst_m1().ireturn();
  }
}
