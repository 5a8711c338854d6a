package dev.granita.indy;

import dev.granita.classfile.ClassFiles;
import dev.granita.link.CallSiteLinker;
import dev.granita.model.GuestMethod;
import dev.granita.model.InstanceClass;
import dev.granita.model.LinkedCall;
import dev.granita.vm.Jvm;
import java.lang.classfile.constantpool.InvokeDynamicEntry;
import org.jspecify.annotations.Nullable;

/** Links lambdas, string concatenations, the methods of records and pattern switches. */
public final class VmCallSiteLinker implements CallSiteLinker {
  private final Jvm jvm;

  public VmCallSiteLinker(Jvm jvm) {
    this.jvm = jvm;
  }

  @Override
  public @Nullable LinkedCall link(InstanceClass caller, InvokeDynamicEntry entry) {
    LinkedCall call = link(new Site(jvm.classes(), caller, entry));
    GuestMethod target = call == null ? null : call.target();
    if (target != null) {
      target.owner().initialize();
    }
    return call;
  }

  static @Nullable LinkedCall link(Site site) {
    return switch (KnownMethod.of(ClassFiles.bootstrapOf(site.entry()).bootstrapMethod())) {
      case METAFACTORY -> LambdaClass.link(site);
      case MAKE_CONCAT -> ConcatClass.linkPlain(site);
      case MAKE_CONCAT_WITH_CONSTANTS -> ConcatClass.linkRecipe(site);
      case OBJECT_METHODS -> RecordMethodClass.link(site);
      case TYPE_SWITCH -> SwitchClass.link(site, SwitchLabels.ofTypeSwitch(site));
      case ENUM_SWITCH -> SwitchClass.link(site, SwitchLabels.ofEnumSwitch(site));
      default -> null;
    };
  }
}
