package dev.granita.aot;

import dev.granita.model.GuestField;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.PeeredObject;
import dev.granita.natives.ref.Referent;
import dev.granita.vm.Jvm;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * What the static fields of some classes lead to, as a set of {@code Class.field=value}. Unlike the
 * graph itself, that does not depend on identity hashes or on the order of insertion.
 */
final class HeapFacts {
  private final Jvm jvm;
  private final Set<String> ignoredFields;
  private final Set<String> facts = new TreeSet<>();
  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Deque<Object> pending = new ArrayDeque<>();

  private HeapFacts(Jvm jvm, Set<String> ignoredFields) {
    this.jvm = jvm;
    this.ignoredFields = ignoredFields;
  }

  static Set<String> of(Jvm jvm, List<String> bootClasses, Set<String> ignoredFields) {
    HeapFacts heap = new HeapFacts(jvm, ignoredFields);
    for (String name : bootClasses) {
      heap.addFields(jvm.classes().bootClass(name), null);
    }
    while (!heap.pending.isEmpty()) {
      GuestObject object = (GuestObject) heap.pending.pop();
      for (InstanceClass type = object.guestClass(); type != null; type = type.superclass()) {
        heap.addFields(type, object);
      }
      if (object instanceof PeeredObject
          && PeeredObject.peerOf(object) instanceof Referent.Soft soft) {
        heap.add("referent", soft.get());
      }
    }
    return heap.facts;
  }

  private void addFields(InstanceClass type, GuestObject holder) {
    for (GuestField field : type.members().fields()) {
      if (field.isStatic() == (holder == null) && !ignoredFields.contains(field.toString())) {
        add(field.toString(), field.slot().get(holder));
      }
    }
  }

  private void add(String place, Object value) {
    if (value instanceof Object[] elements) {
      facts.add(place + ".length=" + elements.length);
      if (seen.add(elements)) {
        Arrays.stream(elements).forEach(element -> add(place + "[]", element));
      }
    } else if (value instanceof GuestObject object) {
      addObject(place, object);
    } else if (value == null) {
      facts.add(place.endsWith(".next") ? place : place + "=null");
    } else {
      facts.add(place + "=" + Arrays.deepToString(new Object[] {value}));
    }
  }

  private void addObject(String place, GuestObject object) {
    InstanceClass type = object.guestClass();
    if (type.isBootClass("java/lang/String")) {
      facts.add(place + "=" + jvm.strings().toHost(object));
      return;
    }
    // The links of a hash table follow from the identity hashes of its keys.
    facts.add(
        place.endsWith(".next") ? place : place + " is a " + type.name().replaceAll("\\+0x.*", ""));
    if (seen.add(object)) {
      pending.push(object);
    }
  }
}
