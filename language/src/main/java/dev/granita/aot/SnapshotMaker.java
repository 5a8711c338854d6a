package dev.granita.aot;

import dev.granita.model.GuestException;
import dev.granita.thread.Carrier;
import dev.granita.thread.GuestThread;
import dev.granita.vm.Jvm;
import dev.granita.vm.Settings;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;

/**
 * Makes a snapshot in a VM of its own, which is told nothing of the run that asks for it.
 *
 * @param coldBoot boots a VM on its main thread
 */
record SnapshotMaker(Jvm asker, BiPredicate<Jvm, GuestThread> coldBoot) {
  Archive make() {
    Settings settings = asker.settings();
    Map<String, String> properties = new HashMap<>(BootProperties.NEUTRAL);
    // The JDK warns unless it can see this folder, and the context may have no other.
    properties.put("java.io.tmpdir", settings.javaHome().toString());
    if (settings.ownsProcess()) {
      // Later commands will most likely want the same, and can then keep the snapshot's streams.
      for (String name : List.of("stdout.encoding", "stderr.encoding")) {
        properties.put(name, System.getProperty(name));
      }
    }
    Jvm jvm;
    try {
      jvm = asker.newSibling(settings.forSnapshot(properties, CacheKey.jdkAssertions(settings)));
    } catch (IOException e) {
      throw new UnusableCacheException("the JDK cannot be read: " + e.getMessage());
    }
    try {
      jvm.classes().identityHashes().startRecording();
      Carrier main = jvm.threads().attach();
      return main.enter(() -> bootAndWrite(jvm, main.thread()));
    } catch (GuestException e) {
      throw new UnusableCacheException("the JDK failed with " + e.getMessage());
    } finally {
      jvm.close();
    }
  }

  private Archive bootAndWrite(Jvm jvm, GuestThread main) {
    if (!coldBoot.test(jvm, main)) {
      throw new UnusableCacheException("the JDK did not start");
    }
    WarmUpRun.run(jvm);
    return new SnapshotWriter(jvm).write(main);
  }
}
