package dev.granita.aot;

import dev.granita.model.GuestClass;
import dev.granita.model.GuestLoader;
import dev.granita.vm.Jvm;
import java.util.List;

/** A snapshot that is being written. To number an object or a type is to promise its record. */
record Draft(
    Jvm jvm,
    List<GuestLoader> loaders,
    ArchiveBuilder out,
    Numbering<Object> objects,
    Numbering<GuestClass> types) {
  Draft(Jvm jvm) {
    this(
        jvm,
        BuiltInLoaders.of(jvm.classes()),
        new ArchiveBuilder(),
        new Numbering<>(),
        new Numbering<>());
  }
}
