package dev.granita.aot;

import dev.granita.vm.MethodProfile;
import dev.granita.vm.Profiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The profiles in an application's archive: a list of records, one for each method that has any.
 */
final class StoredProfiles {
  private static final int KEY = 0;
  private static final int IS_HOT = 1;
  private static final int MEGAMORPHIC_CALLEES = 2;

  private StoredProfiles() {}

  /** A class that a program made is left out, since even its name may be private. */
  static int write(Profiles profiles, Set<String> storedClasses, ArchiveBuilder out) {
    List<Integer> records = new ArrayList<>();
    for (Map.Entry<String, MethodProfile> entry : profiles.all().entrySet()) {
      MethodProfile profile = entry.getValue();
      if ((profile.isHot() || !profile.megamorphicCallees().isEmpty())
          && storedClasses.contains(Profiles.classNameIn(entry.getKey()))) {
        records.add(
            out.record(
                out.text(entry.getKey()),
                profile.isHot() ? 1 : 0,
                out.texts(profile.megamorphicCallees())));
      }
    }
    return out.list(records);
  }

  static void restore(Archive archive, int list, Profiles profiles) {
    for (int i = 0; i < archive.count(list); i++) {
      int at = archive.item(list, i);
      MethodProfile profile = profiles.named(archive.text(archive.words[at + KEY]));
      if (archive.words[at + IS_HOT] != 0) {
        profile.markHot();
      }
      profile.megamorphicCallees().addAll(archive.texts(archive.words[at + MEGAMORPHIC_CALLEES]));
    }
  }
}
