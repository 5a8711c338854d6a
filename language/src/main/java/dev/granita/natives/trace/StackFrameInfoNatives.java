package dev.granita.natives.trace;

import dev.granita.model.GuestMethod;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.Slot;
import dev.granita.model.Strings;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;

@Natives("java/lang/StackFrameInfo")
final class StackFrameInfoNatives {
  private final Strings strings;
  private final FrameInfos infos;
  private final Slot name;
  private final Slot type;

  StackFrameInfoNatives(Jvm jvm) {
    strings = jvm.strings();
    infos = new FrameInfos(jvm.classes());
    InstanceClass infoClass = jvm.classes().bootClass("java/lang/StackFrameInfo");
    name = infoClass.slot("name");
    type = infoClass.slot("type");
  }

  @Native
  void expandStackFrameInfo(GuestObject info) {
    GuestMethod method = infos.frameOf(info).method();
    name.setObject(info, strings.intern(method.name()));
    if (type.getObject(info) == null) {
      type.setObject(info, strings.toGuest(method.descriptor()));
    }
  }
}
