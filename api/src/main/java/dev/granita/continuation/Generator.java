package dev.granita.continuation;

import java.io.Serial;
import java.io.Serializable;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An iterator over the values that a piece of code emits. That code runs only as far as the next
 * value that is asked for, and what it throws comes out of {@link #hasNext} or {@link #next}.
 *
 * {@snippet :
 * var squares = new Generator<Integer>(out -> {
 *   for (int i = 1; ; i++) {
 *     out.emit(i * i);
 *   }
 * });
 * }
 *
 * <p>Like other iterators it makes one pass, for one thread at a time. It is serializable when a
 * {@link Continuation} is.
 *
 * @param <T> the type of the values, which may be null
 */
@SuppressWarnings("IterableAndIterator") // So that a for loop can take it.
public final class Generator<T extends @Nullable Object>
    implements Iterator<T>, Iterable<T>, Serializable {
  @Serial private static final long serialVersionUID = 1;

  // The names of these fields, and of those of Start, are part of the stored format.
  private final Continuation continuation;
  private @Nullable T value;
  private boolean hasValue;

  /**
   * The code of a generator.
   *
   * @param <T> the type of the values
   */
  @FunctionalInterface
  public interface Body<T extends @Nullable Object> extends Serializable {
    /** Passes each value to {@code out.emit}. */
    void generate(Generator<T> out);
  }

  /** Not a lambda, whose serialized name would be the compiler's choice. */
  private static final class Start<T extends @Nullable Object> implements Continuation.Body {
    @Serial private static final long serialVersionUID = 1;

    private final Body<T> body;
    private final Generator<T> generator;

    Start(Body<T> body, Generator<T> generator) {
      this.body = body;
      this.generator = generator;
    }

    @Override
    public void run(Continuation self) {
      body.generate(generator);
    }
  }

  /**
   * Makes a generator whose body has not started.
   *
   * @throws UnsupportedOperationException on another JVM than Granita
   */
  public Generator(Body<T> body) {
    continuation = new Continuation(new Start<>(Objects.requireNonNull(body, "body"), this));
  }

  /**
   * Hands a value to the consumer, and returns when that asks for another.
   *
   * @throws IllegalStateException where {@link Continuation#suspend} does
   */
  public void emit(T next) {
    if (!continuation.isRunning()) {
      throw new IllegalStateException("Only the generator's body can emit");
    }
    value = next;
    continuation.suspend();
  }

  @Override
  public boolean hasNext() {
    if (!hasValue && !continuation.isDone()) {
      hasValue = continuation.resume();
    }
    return hasValue;
  }

  @Override
  @SuppressWarnings("NullAway") // It is null only if the body emitted null.
  public T next() {
    if (!hasNext()) {
      throw new NoSuchElementException("The generator is done");
    }
    T next = value;
    value = null;
    hasValue = false;
    return next;
  }

  /** This very generator: a second loop goes on where the first stopped. */
  @Override
  public Iterator<T> iterator() {
    return this;
  }
}
