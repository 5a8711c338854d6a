package dev.granita.aot;

import dev.granita.link.Classes;
import dev.granita.model.InstanceClass;
import dev.granita.vm.Jvm;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** Runs {@link WarmUp} as a guest program. */
final class WarmUpRun {
  private static final String PROGRAM = "dev/granita/aot/WarmUp";

  private WarmUpRun() {}

  static void run(Jvm jvm) {
    byte[] file;
    try (InputStream in = WarmUpRun.class.getResourceAsStream("WarmUp.class")) {
      file = Objects.requireNonNull(in).readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Classes classes = jvm.classes();
    classes
        .definer()
        .define(classes.bootLoader(), PROGRAM, file, null)
        .method("run", "()V")
        .invoke();
  }

  /** The snapshot leaves the program and its lambdas out. */
  static boolean isItsOwn(InstanceClass type) {
    return type.name().startsWith(PROGRAM);
  }
}
