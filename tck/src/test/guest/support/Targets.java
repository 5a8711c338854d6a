package guest.support;

/** Members for assembled programs to misuse, from another package. */
public class Targets {
  public static final int FINAL_STATIC = Integer.parseInt("1");
  private static int privateStatic;
  static int packageStatic;
  protected static int protectedStatic;
  public final int finalField = Integer.parseInt("2");

  private static void privateMethod() {}

  static void packageMethod() {}

  public static native void unbound();

  public static int packagePrivateOf(Base base) {
    return base.packagePrivate();
  }

  public static class Base {
    int packagePrivate() {
      return 1;
    }

    public int value() {
      return 2;
    }
  }

  public static class Middle extends Base {
    @Override
    public int value() {
      return 3;
    }
  }

  public interface Plain {
    int value();

    static int helper() {
      return 4;
    }
  }

  public interface Left {
    default int value() {
      return 5;
    }
  }

  public interface Right {
    default int value() {
      return 6;
    }
  }

  public interface Reabstracted extends Left {
    @Override
    int value();
  }

  public abstract static sealed class Sealed {
    static final class Only extends Sealed {}
  }

  static class NotPublic {}
}
