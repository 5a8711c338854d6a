package dev.granita.aot;

import dev.granita.model.Allocation;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.Slot;
import dev.granita.vm.Jvm;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Builds the guest's hash maps of strings directly, exactly as the JDK's code would have. That code
 * would have to be translated first, and would get hot enough to start the compiler.
 */
final class StringMaps {
  private static final float LOAD_FACTOR = 0.75f;

  private final Jvm jvm;
  private final Map<String, GuestObject> strings = new HashMap<>();

  StringMaps(Jvm jvm) {
    this.jvm = jvm;
  }

  /** What putting the entries into {@code HashMap.newHashMap(expected)} gives. */
  GuestObject hashMap(Map<String, String> entries, int expected) {
    int capacity = powerOfTwoFor((int) Math.ceil(expected / (double) LOAD_FACTOR));
    InstanceClass type = boot("java/util/HashMap");
    GuestObject map = Allocation.newInstance(type);
    type.slot("table")
        .setObject(map, table("java/util/HashMap$Node", "value", capacity, -1, entries));
    type.slot("size").setInt(map, entries.size());
    type.slot("modCount").setInt(map, entries.size());
    type.slot("threshold").setInt(map, (int) (capacity * LOAD_FACTOR));
    type.slot("loadFactor").setFloat(map, LOAD_FACTOR);
    return map;
  }

  /** What putting the entries into {@code new Properties(expected)} gives. */
  GuestObject properties(Map<String, String> entries, int expected) {
    int capacity = powerOfTwoFor((int) (1 + expected / LOAD_FACTOR));
    InstanceClass type = boot("java/util/concurrent/ConcurrentHashMap");
    GuestObject map = Allocation.newInstance(type);
    type.slot("table")
        .setObject(map, table(type.name() + "$Node", "val", capacity, Integer.MAX_VALUE, entries));
    type.slot("baseCount").setLong(map, entries.size());
    type.slot("sizeCtl").setInt(map, capacity - (capacity >>> 2));
    GuestObject properties = Allocation.newInstance(boot("java/util/Properties"));
    properties.guestClass().slot("map").setObject(properties, map);
    return properties;
  }

  private @Nullable Object[] table(
      String nodeName, String valueName, int capacity, int hashBits, Map<String, String> entries) {
    InstanceClass nodeClass = boot(nodeName);
    Slot hash = nodeClass.slot("hash");
    Slot key = nodeClass.slot("key");
    Slot value = nodeClass.slot(valueName);
    Slot next = nodeClass.slot("next");
    @Nullable Object[] table = Allocation.newArray(nodeClass, capacity);
    @Nullable Object[] lasts = new Object[capacity];
    for (Map.Entry<String, String> entry : entries.entrySet()) {
      int code = entry.getKey().hashCode();
      int spread = (code ^ (code >>> 16)) & hashBits;
      GuestObject node = Allocation.newInstance(nodeClass);
      hash.setInt(node, spread);
      key.setObject(node, string(entry.getKey()));
      value.setObject(node, string(entry.getValue()));
      int bucket = spread & (capacity - 1);
      if (lasts[bucket] == null) {
        table[bucket] = node;
      } else {
        next.setObject(lasts[bucket], node);
      }
      lasts[bucket] = node;
    }
    return table;
  }

  private GuestObject string(String text) {
    GuestObject known = strings.get(text);
    if (known == null) {
      known = jvm.strings().toGuest(text);
      strings.put(text, known);
    }
    return known;
  }

  private static int powerOfTwoFor(int count) {
    return Integer.highestOneBit(2 * count - 1);
  }

  private InstanceClass boot(String name) {
    return jvm.classes().bootClass(name);
  }
}
