package dev.granita.sync;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.granita.link.Classes;
import dev.granita.model.Allocation;
import dev.granita.thread.Carrier;
import dev.granita.thread.Threads;
import java.io.IOException;
import java.util.concurrent.FutureTask;
import org.graalvm.polyglot.Context;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What no guest program can see: when locks inflate and deflate, and what they leave behind. */
class MonitorsTest {
  private final Monitors monitors = new Monitors();
  private final Context context = Context.create("env");
  private final Threads threads;
  private final Carrier carrier;
  private final Object object;
  private final LockWord word;

  MonitorsTest() throws IOException {
    Classes classes = LockWordPolicyTest.classes("mode=default");
    threads =
        new Threads(
            null, classes, classes.strings(), 0, monitors::announceDeath, monitors::holdsLock);
    carrier = threads.attach();
    object = Allocation.newInstance(classes.objectClass());
    word = new LockWord(object, LockWord.offsetIn(object));
  }

  @AfterEach
  void close() {
    context.close();
  }

  /** Blocking needs a context, for its safepoints. */
  private boolean inContext(Carrier current, Runnable action) {
    context.enter();
    try {
      return current.enter(
          () -> {
            action.run();
            return true;
          });
    } finally {
      context.leave();
    }
  }

  private void enterAndExit(Carrier current, Object locked) {
    monitors.enter(current, locked);
    monitors.exit(current, locked);
  }

  private FutureTask<Boolean> startAnEntrant() {
    var task =
        new FutureTask<>(
            () -> {
              Carrier other = threads.attach();
              return inContext(
                  other,
                  () -> {
                    enterAndExit(other, object);
                    monitors.announceDeath(other.thread());
                  });
            });
    new Thread(task).start();
    return task;
  }

  private void awaitRequest() throws InterruptedException {
    while (!carrier.thread().isAskedToInflate) {
      Thread.sleep(1);
    }
  }

  private void assertNothingIsLeft() {
    assertEquals(0, word.owner());
    assertFalse(word.isInflated());
    assertNull(carrier.thread().entrant);
    inContext(carrier, () -> monitors.announceDeath(carrier.thread()));
    assertEquals(0, monitors.nurserySize());
  }

  @Test
  void deepRecursionInflatesUntilTheLastExit() {
    for (int i = 0; i < 100_000; i++) {
      monitors.enter(carrier, object);
      assertEquals(i > LockWord.MAX_RECURSIONS, word.isInflated());
    }
    for (int i = 0; i < 100_000; i++) {
      assertTrue(monitors.holdsLock(carrier, object));
      monitors.exit(carrier, object);
    }
    assertNothingIsLeft();
  }

  @Test
  void deflatesAfterAWait() {
    monitors.enter(carrier, object);
    inContext(carrier, () -> monitors.await(carrier, object, 1));
    monitors.exit(carrier, object);
    assertNothingIsLeft();
  }

  @Test
  void theOwnerInflatesOnRequestAndDeflatesWhenIdle() throws Exception {
    monitors.enter(carrier, object);
    FutureTask<Boolean> entrant = startAnEntrant();
    awaitRequest();
    assertFalse(word.isInflated());
    enterAndExit(carrier, new int[0]);
    assertTrue(word.isInflated());
    monitors.exit(carrier, object);
    assertTrue(entrant.get());
    assertNothingIsLeft();
  }

  @Test
  void anEntrantGetsInThoughTheOwnerMissedItsRequest() throws Exception {
    monitors.enter(carrier, object);
    FutureTask<Boolean> entrant = startAnEntrant();
    awaitRequest();
    assertTrue(word.tryExit(carrier.thread().lockId));
    assertTrue(entrant.get());
    assertNothingIsLeft();
  }

  @Test
  void theNurseryKeepsOnlyWhatIsCachedOrHeld() {
    int[] held = new int[0];
    monitors.enter(carrier, held);
    for (int i = 0; i < 10_000; i++) {
      enterAndExit(carrier, new int[0]);
    }
    assertEquals(Carrier.NURSERY_CACHE_SIZE + 1, monitors.nurserySize());
    assertTrue(monitors.holdsLock(carrier, held));
    monitors.exit(carrier, held);
    assertNothingIsLeft();
  }

  @Test
  void theIdOfAnEndedThreadIsUsedAgain() {
    enterAndExit(carrier, object);
    int lockId = carrier.thread().lockId;
    monitors.retire(carrier.thread());
    Carrier next = threads.attach();
    enterAndExit(next, object);
    assertEquals(lockId, next.thread().lockId);
  }
}
