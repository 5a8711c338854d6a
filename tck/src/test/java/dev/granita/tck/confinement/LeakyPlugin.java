package dev.granita.tck.confinement;

import java.io.FileInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Timer;
import java.util.zip.Inflater;

/** Closes nothing. */
public final class LeakyPlugin {
  private static final List<Object> KEPT = new ArrayList<>();
  private static final ThreadLocal<Object> LOCAL = new ThreadLocal<>();

  private LeakyPlugin() {}

  public static void leak(Object host, boolean startsThread) throws IOException {
    LOCAL.set(host);
    KEPT.add(host);
    KEPT.add(new byte[1 << 20]);
    KEPT.add(ByteBuffer.allocateDirect(1 << 20));
    KEPT.add(new FileInputStream(System.getProperty("java.home") + "/release"));
    KEPT.add(new Inflater());
    if (startsThread) {
      new Timer().purge();
    }
  }
}
