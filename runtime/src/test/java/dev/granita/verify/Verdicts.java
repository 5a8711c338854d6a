package dev.granita.verify;

import dev.granita.classfile.BadClassException;
import dev.granita.classfile.ClassFiles;
import dev.granita.classfile.RawClassFile;
import java.lang.classfile.ClassModel;

/** What Granita and the JVM that runs the tests make of a class file: an error's name, or "ok". */
final class Verdicts {
  static final String OK = "ok";

  private Verdicts() {}

  static String ofGranita(byte[] bytes) {
    try {
      ClassModel model = ClassFiles.parse(null, bytes.clone());
      Verifier.verify(RawClassFile.of(model), new HostHierarchy(model));
      return OK;
    } catch (BadClassException e) {
      return e.errorName().substring("java/lang/".length());
    } catch (NoClassDefFoundError e) {
      return "NoClassDefFoundError";
    }
  }

  /** Asking for the public fields links a class, and runs none of its code. */
  static String ofHost(byte[] bytes) {
    try {
      var _ = new Definer().define(bytes).getFields();
      return OK;
    } catch (LinkageError | SecurityException e) {
      return e.getClass().getSimpleName();
    }
  }

  private static final class Definer extends ClassLoader {
    Definer() {
      super(getPlatformClassLoader());
    }

    Class<?> define(byte[] bytes) {
      return defineClass(null, bytes, 0, bytes.length);
    }
  }
}
