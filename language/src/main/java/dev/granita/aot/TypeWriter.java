package dev.granita.aot;

import dev.granita.aot.SnapshotFormat.Type;
import dev.granita.classfile.ClassFiles;
import dev.granita.model.ArrayClass;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestField;
import dev.granita.model.GuestLoader;
import dev.granita.model.GuestMethod;
import dev.granita.model.InstanceClass;
import dev.granita.model.LinkedCall;
import dev.granita.model.MirrorLayout;
import dev.granita.model.Slot;
import dev.granita.vm.Jvm;
import java.lang.classfile.ClassModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** Writes the record of a type, with the values of its static fields. */
final class TypeWriter {
  private final Jvm jvm;
  private final ArchiveBuilder out;
  private final Numbering<Object> objects;
  private final Numbering<GuestClass> types;
  private final List<GuestLoader> loaders;

  TypeWriter(
      Jvm jvm,
      ArchiveBuilder out,
      Numbering<Object> objects,
      Numbering<GuestClass> types,
      List<GuestLoader> loaders) {
    this.jvm = jvm;
    this.out = out;
    this.objects = objects;
    this.types = types;
    this.loaders = loaders;
  }

  int write(GuestClass type) {
    int classObject = objects.numberOf(type.existingClassObject());
    if (type instanceof ArrayClass array) {
      return out.record(Type.ARRAY, classObject, types.numberOf(array.component()));
    } else if (type instanceof InstanceClass defined) {
      return writeClass(defined, classObject);
    }
    return out.record(Type.PRIMITIVE, classObject, type.kind().letter());
  }

  private int writeClass(InstanceClass type, int classObject) {
    boolean isSettled = type.initialization().isComplete() || type.initialization().isUntouched();
    if (!loaders.contains(type.loader()) || WarmUpRun.isItsOwn(type) || !isSettled) {
      throw new UnusableCacheException("a snapshot cannot hold " + type);
    }
    InstanceClass.Origin origin = type.origin();
    String suffix = origin.hiddenSuffix();
    String name = type.name();
    int[] record = new int[Type.SIZE];
    record[Type.SORT] = Type.CLASS;
    record[Type.CLASS_OBJECT] = classObject;
    record[Type.DETAIL] =
        out.text(suffix == null ? name : name.substring(0, name.lastIndexOf('+')));
    record[Type.LOADER] = loaders.indexOf(type.loader());
    record[Type.ACCESS_FLAGS] = type.accessFlags();
    record[Type.STATE] = stateOf(type);
    record[Type.SUPERCLASS] = types.numberOf(type.superclass());
    record[Type.INTERFACES] = out.list(type.interfaces().stream().map(types::numberOf).toList());
    byte[] file = ClassFiles.bytesOf(type.model());
    ClassModel inImage = BuiltInLoaders.findInImage(jvm, type.loader(), name);
    if (inImage == null || !Arrays.equals(file, ClassFiles.bytesOf(inImage))) {
      record[Type.FILE] = out.blob(file);
    }
    record[Type.HIDDEN_SUFFIX] = out.text(suffix);
    record[Type.NEST_HOST] = types.numberOf(origin.nestHost());
    record[Type.DOMAIN] = objects.numberOf(origin.protectionDomain());
    record[Type.CLASS_DATA] = objects.numberOf(origin.classData());
    record[Type.FIELDS] = out.text(type.layout().fields());
    record[Type.OVERRIDDEN] = writeOverridden(type);
    if (RunState.staysInitialized(type)) {
      record[Type.STATICS] = writeStatics(type);
      record[Type.CALL_SITES] = writeCallSites(type);
    }
    return out.record(record);
  }

  private static int stateOf(InstanceClass type) {
    MirrorLayout layout = type.layout();
    return (RunState.staysInitialized(type) ? Type.INITIALIZED : 0)
        | (type.isLinked() ? Type.LINKED : 0)
        | (type.origin() == InstanceClass.Origin.BOOT ? Type.FROM_BOOT_IMAGE : 0)
        | (type.origin().isTrusted() ? Type.TRUSTED : 0)
        | (layout.hasLockWord() ? Type.HAS_LOCK_WORD : 0)
        | (layout.hasFinalizer() ? Type.HAS_FINALIZER : 0);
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
            slot.base(null), slot.offset(), field.kind(), objects, values, 2 * field.index());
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
              target == null ? 0 : types.numberOf(target.owner()),
              target == null ? 0 : target.index(),
              objects.numberOf(site.getValue().appendix())));
    }
    return out.list(sites);
  }
}
