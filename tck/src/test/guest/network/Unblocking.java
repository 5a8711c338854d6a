package guest.network;

import guest.support.Cases;
import guest.support.Loopback;
import java.net.ServerSocket;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.Selector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;

/** What ends a wait for a socket: data, a close or an interrupt, on both kinds of thread. */
public class Unblocking {
  private interface Release {
    void of(Thread waiting) throws Exception;
  }

  public static void main(String[] args) throws Exception {
    for (Thread.Builder kind : List.of(Thread.ofPlatform(), Thread.ofVirtual())) {
      try (var ends = Loopback.connect()) {
        Cases.Case read = () -> ends.server().read(ByteBuffer.allocate(9));
        check(kind, "data", "read", read, _ -> ends.client().write(Loopback.bytes("abc")));
        check(kind, "interrupt", "read", read, Thread::interrupt);
      }
      try (var ends = Loopback.connect()) {
        check(
            kind,
            "close",
            "read",
            () -> ends.server().read(ByteBuffer.allocate(9)),
            _ -> ends.server().close());
        Cases.once("the peer sees it", () -> ends.client().read(ByteBuffer.allocate(9)));
      }
      try (var listener = new ServerSocket(0, 5, Loopback.ANY_PORT.getAddress())) {
        check(kind, "close", "accept", listener::accept, _ -> listener.close());
      }
      try (var channel = DatagramChannel.open().bind(Loopback.ANY_PORT)) {
        check(
            kind,
            "close",
            "receive",
            () -> channel.receive(ByteBuffer.allocate(9)),
            _ -> channel.close());
      }
      try (var selector = Selector.open()) {
        check(kind, "wakeup", "doSelect", selector::select, _ -> selector.wakeup());
        check(kind, "interrupt", "doSelect", selector::select, Thread::interrupt);
      }
    }
    moreReadersThanCarriers();
  }

  private static void check(
      Thread.Builder kind, String label, String method, Cases.Case wait, Release release)
      throws Exception {
    var outcome = new FutureTask<>(() -> Cases.outcome(wait));
    Thread thread = kind.start(outcome);
    while (!outcome.isDone() && !isWaitingIn(thread, method)) {
      Thread.sleep(1);
    }
    release.of(thread);
    thread.join();
    System.out.println(label + " in " + method + ": " + outcome.get());
  }

  /** A platform thread stays runnable in a system call, so only its stack tells. */
  private static boolean isWaitingIn(Thread thread, String method) {
    if (thread.isVirtual()) {
      return thread.getState() == Thread.State.WAITING && isIn(thread.getStackTrace(), "poll");
    }
    StackTraceElement[] stack = thread.getStackTrace();
    return isIn(stack, method)
        && List.of("read0", "accept", "receive0", "wait").contains(stack[0].getMethodName())
        && stack[0].isNativeMethod();
  }

  private static boolean isIn(StackTraceElement[] stack, String method) {
    return Arrays.stream(stack).anyMatch(frame -> frame.getMethodName().equals(method));
  }

  /** Each passes a byte to the one started before it, which only works if they all unmount. */
  private static void moreReadersThanCarriers() throws Exception {
    List<Loopback> links = new ArrayList<>(List.of(Loopback.connect()));
    try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
      for (int i = 0; i < Runtime.getRuntime().availableProcessors() + 8; i++) {
        Loopback to = links.getLast();
        Loopback from = Loopback.connect();
        links.add(from);
        threads.submit(
            () -> {
              to.client()
                  .socket()
                  .getOutputStream()
                  .write(from.server().socket().getInputStream().read());
              return null;
            });
      }
      links.getLast().client().write(Loopback.bytes("*"));
      Cases.once("relayed", links.getFirst().server().socket().getInputStream()::read);
    }
    for (Loopback link : links) {
      link.close();
    }
  }
}
