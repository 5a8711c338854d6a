package dev.granita.aot;

import dev.granita.aot.SnapshotFormat.TypeRecord;
import dev.granita.classfile.ClassFiles;
import dev.granita.model.ArrayClass;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestField;
import dev.granita.model.GuestMethod;
import dev.granita.model.InstanceClass;
import dev.granita.model.LinkedCall;
import dev.granita.model.MirrorLayout;
import dev.granita.model.Slot;
import java.lang.classfile.ClassModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** Writes the record of a type, with the values of its static fields. */
final class TypeWriter {
  private final Draft draft;
  private final ArchiveBuilder out;

  TypeWriter(Draft draft) {
    this.draft = draft;
    out = draft.out();
  }

  int write(GuestClass type) {
    int classObject = draft.objects().numberOf(type.existingClassObject());
    if (type instanceof ArrayClass array) {
      return out.record(TypeRecord.ARRAY, classObject, draft.types().numberOf(array.component()));
    } else if (type instanceof InstanceClass defined) {
      return writeClass(defined, classObject);
    }
    return out.record(TypeRecord.PRIMITIVE, classObject, type.kind().letter());
  }

  private int writeClass(InstanceClass type, int classObject) {
    boolean isSettled = type.initialization().isComplete() || type.initialization().isUntouched();
    if (!draft.loaders().contains(type.loader()) || WarmUpRun.isItsOwn(type) || !isSettled) {
      throw new UnusableCacheException("a snapshot cannot hold " + type);
    }
    InstanceClass.Origin origin = type.origin();
    String suffix = origin.hiddenSuffix();
    String name = type.name();
    int[] record = new int[TypeRecord.SIZE];
    record[TypeRecord.SORT] = TypeRecord.CLASS;
    record[TypeRecord.CLASS_OBJECT] = classObject;
    record[TypeRecord.DETAIL] =
        out.text(suffix == null ? name : name.substring(0, name.lastIndexOf('+')));
    record[TypeRecord.LOADER] = draft.loaders().indexOf(type.loader());
    record[TypeRecord.ACCESS_FLAGS] = type.accessFlags();
    record[TypeRecord.STATE] = stateOf(type);
    record[TypeRecord.SUPERCLASS] = draft.types().numberOf(type.superclass());
    record[TypeRecord.INTERFACES] =
        out.list(type.interfaces().stream().map(draft.types()::numberOf).toList());
    byte[] file = ClassFiles.bytesOf(type.model());
    ClassModel inImage = BuiltInLoaders.findInImage(draft.jvm(), type.loader(), name);
    if (inImage == null || !Arrays.equals(file, ClassFiles.bytesOf(inImage))) {
      record[TypeRecord.FILE] = out.blob(file);
    }
    record[TypeRecord.HIDDEN_SUFFIX] = out.text(suffix);
    record[TypeRecord.NEST_HOST] = draft.types().numberOf(origin.nestHost());
    record[TypeRecord.DOMAIN] = draft.objects().numberOf(origin.protectionDomain());
    record[TypeRecord.CLASS_DATA] = draft.objects().numberOf(origin.classData());
    record[TypeRecord.FIELDS] = out.text(type.layout().fields());
    record[TypeRecord.OVERRIDDEN] = writeOverridden(type);
    if (RunState.staysInitialized(type)) {
      record[TypeRecord.STATICS] = writeStatics(type);
      record[TypeRecord.CALL_SITES] = writeCallSites(type);
    }
    return out.record(record);
  }

  private static int stateOf(InstanceClass type) {
    MirrorLayout layout = type.layout();
    return (RunState.staysInitialized(type) ? TypeRecord.INITIALIZED : 0)
        | (type.isLinked() ? TypeRecord.LINKED : 0)
        | (type.origin() == InstanceClass.Origin.BOOT ? TypeRecord.FROM_BOOT_IMAGE : 0)
        | (type.origin().isTrusted() ? TypeRecord.TRUSTED : 0)
        | (layout.hasLockWord() ? TypeRecord.HAS_LOCK_WORD : 0)
        | (layout.hasFinalizer() ? TypeRecord.HAS_FINALIZER : 0);
  }

  private int writeOverridden(InstanceClass type) {
    List<Integer> bits = new ArrayList<>();
    for (GuestMethod method : type.members().methods()) {
      if (method.isVirtual() && !method.notOverridden().isValid()) {
        int word = method.index() / Integer.SIZE;
        bits.addAll(Collections.nCopies(word + 1 - bits.size(), 0));
        bits.set(word, bits.get(word) | 1 << method.index());
      }
    }
    return out.list(bits);
  }

  private int writeStatics(InstanceClass type) {
    int[] values = new int[2 * type.members().fields().size()];
    for (GuestField field : type.members().fields()) {
      if (field.isStatic()) {
        Slot slot = field.slot();
        Values.read(
            slot.base(null),
            slot.offset(),
            field.kind(),
            draft.objects(),
            values,
            2 * field.index());
      }
    }
    return values.length == 0 ? Archive.NULL : out.record(values);
  }

  private int writeCallSites(InstanceClass type) {
    List<Integer> sites = new ArrayList<>();
    for (Map.Entry<Long, LinkedCall> site : type.constants().linkedCalls().entrySet()) {
      long key = site.getKey();
      GuestMethod target = site.getValue().target();
      sites.add(
          out.record(
              (int) (key >> Integer.SIZE),
              (int) key,
              target == null ? 0 : draft.types().numberOf(target.owner()),
              target == null ? 0 : target.index(),
              draft.objects().numberOf(site.getValue().appendix())));
    }
    return out.list(sites);
  }
}
