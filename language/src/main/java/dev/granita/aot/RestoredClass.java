package dev.granita.aot;

import dev.granita.aot.SnapshotFormat.TypeRecord;
import dev.granita.classfile.Kind;
import dev.granita.model.GuestField;
import dev.granita.model.GuestMethod;
import dev.granita.model.InstanceClass;
import dev.granita.model.LinkedCall;
import dev.granita.model.MirrorLayout;
import dev.granita.model.Slot;
import dev.granita.model.StoredClass;
import dev.granita.vm.Jvm;
import java.lang.classfile.ClassModel;
import org.jspecify.annotations.Nullable;

/** Answers a restored class from its record, which is at {@code at}. */
record RestoredClass(Jvm jvm, Archive archive, int at, InstanceClass type, RestoredHeap heap)
    implements StoredClass {
  private int word(int index) {
    return archive.words[at + index];
  }

  @Override
  public ClassModel parse() {
    return BuiltInLoaders.parse(jvm, type.loader(), type.name(), archive, word(TypeRecord.FILE));
  }

  @Override
  public MirrorLayout layout() {
    return new MirrorLayout(
        (word(TypeRecord.STATE) & TypeRecord.HAS_LOCK_WORD) != 0,
        (word(TypeRecord.STATE) & TypeRecord.HAS_FINALIZER) != 0,
        archive.text(word(TypeRecord.FIELDS)));
  }

  @Override
  public boolean isOverridden(GuestMethod method) {
    int bits = word(TypeRecord.OVERRIDDEN);
    int index = method.index() / Integer.SIZE;
    return index < archive.count(bits) && (archive.item(bits, index) & 1 << method.index()) != 0;
  }

  @Override
  public void restoreStatic(GuestField field, Slot slot) {
    if (word(TypeRecord.STATICS) == Archive.NULL) {
      return;
    }
    int value = word(TypeRecord.STATICS) + 2 * field.index();
    if (field.kind() == Kind.REFERENCE) {
      slot.setObject(null, heap.get(archive.words[value]));
    } else {
      Values.writePrimitive(slot.base(null), slot.offset(), field.kind(), archive, value);
    }
  }

  @Override
  public @Nullable LinkedCall linkedCall(long key) {
    int sites = word(TypeRecord.CALL_SITES);
    for (int i = 0; i < archive.count(sites); i++) {
      int site = archive.item(sites, i);
      if (archive.longAt(site) == key) {
        int owner = archive.words[site + 2];
        GuestMethod target =
            owner == 0
                ? null
                : heap.types().ready(owner).members().methods().get(archive.words[site + 3]);
        return new LinkedCall(target, heap.get(archive.words[site + 4]));
      }
    }
    return null;
  }
}
