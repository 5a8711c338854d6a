import java.util.Comparator;
import java.util.function.BiFunction;

/** A persistent AVL tree: allocation, recursion, generic keys and a comparator. */
public class Trees {
  static final int OPERATIONS = 5_000;
  static final long EXPECTED = -7098697538131114888L;

  record Version(int major, int minor) {}

  sealed interface Tree<K> {
    int height();

    Tree<K> with(K key, Comparator<K> order);

    boolean contains(K key, Comparator<K> order);

    <R> R fold(R start, BiFunction<R, K, R> step);
  }

  record Empty<K>() implements Tree<K> {
    @Override
    public int height() {
      return 0;
    }

    @Override
    public Tree<K> with(K key, Comparator<K> order) {
      return new Branch<>(this, key, this);
    }

    @Override
    public boolean contains(K key, Comparator<K> order) {
      return false;
    }

    @Override
    public <R> R fold(R start, BiFunction<R, K, R> step) {
      return start;
    }
  }

  record Branch<K>(Tree<K> left, K key, Tree<K> right, int height) implements Tree<K> {
    Branch(Tree<K> left, K key, Tree<K> right) {
      this(left, key, right, 1 + Math.max(left.height(), right.height()));
    }

    @Override
    public Tree<K> with(K added, Comparator<K> order) {
      int side = order.compare(added, key);
      if (side == 0) {
        return this;
      }
      return side < 0
          ? new Branch<>(left.with(added, order), key, right).balanced()
          : new Branch<>(left, key, right.with(added, order)).balanced();
    }

    @Override
    public boolean contains(K wanted, Comparator<K> order) {
      int side = order.compare(wanted, key);
      return side == 0 || (side < 0 ? left : right).contains(wanted, order);
    }

    @Override
    public <R> R fold(R start, BiFunction<R, K, R> step) {
      return right.fold(step.apply(left.fold(start, step), key), step);
    }

    private int tilt() {
      return right.height() - left.height();
    }

    private Branch<K> balanced() {
      if (tilt() < -1 && left instanceof Branch<K> heavy) {
        return rotatedRight(heavy.tilt() > 0 ? heavy.rotatedLeft((Branch<K>) heavy.right) : heavy);
      }
      if (tilt() > 1 && right instanceof Branch<K> heavy) {
        return rotatedLeft(heavy.tilt() < 0 ? heavy.rotatedRight((Branch<K>) heavy.left) : heavy);
      }
      return this;
    }

    private Branch<K> rotatedRight(Branch<K> top) {
      return new Branch<>(top.left, top.key, new Branch<>(top.right, key, right));
    }

    private Branch<K> rotatedLeft(Branch<K> top) {
      return new Branch<>(new Branch<>(left, key, top.left), top.key, top.right);
    }
  }

  static long insertAndSearch(int operations) {
    Comparator<Version> order =
        Comparator.comparingInt(Version::major).thenComparingInt(Version::minor);
    Tree<Version> tree = new Empty<>();
    long found = 0;
    for (int i = 0; i < operations; i++) {
      tree = tree.with(new Version(i * 7919 % 101, i * 31 % 89), order);
      found += tree.contains(new Version(i % 101, i % 53), order) ? 1 : 0;
    }
    return tree.fold(found + tree.height(), (sum, version) -> sum * 31 + version.minor());
  }

  public static void main(String[] args) {
    Probe.time("objects.tree", OPERATIONS, EXPECTED, Trees::insertAndSearch);
  }
}
