package guest.files;

import static guest.support.Cases.once;
import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;

import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.LinkedHashSet;
import java.util.Set;

/** Watching directories. */
public class Watching {
  /** Waits for the given number of different events. */
  static Set<String> next(WatchService service, int count) throws InterruptedException {
    Set<String> events = new LinkedHashSet<>();
    while (events.size() < count) {
      WatchKey key = service.take();
      key.pollEvents().forEach(event -> events.add(event.kind() + " " + event.context()));
      key.reset();
    }
    return events;
  }

  public static void main(String[] args) throws Exception {
    try (Scratch scratch = new Scratch();
        WatchService service = FileSystems.getDefault().newWatchService()) {
      Path directory = Files.createDirectory(scratch.path("watched"));
      WatchKey key = directory.register(service, ENTRY_CREATE, ENTRY_DELETE);
      once("nothing yet", service::poll);
      Path file = Files.createFile(directory.resolve("a file"));
      once("created", () -> next(service, 1));
      Path moved = Files.move(file, directory.resolve("moved"));
      once("moved", () -> next(service, 2));
      once("registered again", () -> directory.register(service, ENTRY_MODIFY) == key);
      Files.writeString(moved, "text");
      once("modified", () -> next(service, 1));
      scratch.show("not a directory", () -> moved.register(service, ENTRY_CREATE));
      Files.delete(moved);
      Files.delete(directory);
      while (key.isValid()) {
        service.take().reset();
        key.pollEvents();
      }
      WatchKey other = scratch.path("").register(service, ENTRY_CREATE);
      other.cancel();
      once("cancelled", other::isValid);
      service.close();
      once("closed", service::poll);
    }
  }
}
