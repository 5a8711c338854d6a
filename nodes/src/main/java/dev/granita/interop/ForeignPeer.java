package dev.granita.interop;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.InteropLibrary;
import dev.granita.classfile.GuestApi;
import dev.granita.model.Allocation;
import dev.granita.model.GuestObject;
import dev.granita.model.PeeredObject;
import dev.granita.model.Throw;
import org.jspecify.annotations.Nullable;

/**
 * The hidden half of a guest {@code Foreign}: a value of the host or of another language, and the
 * type that the guest took it as. Only the VM can reach it.
 */
public final class ForeignPeer {
  /** The field in which a view or a proxy keeps its {@code Foreign}. */
  static final String FIELD = "foreign";

  /** An interop message to the value. */
  public interface Question<T extends @Nullable Object> {
    T ask(InteropLibrary interop, Object value) throws InteropException;
  }

  /** A message that has no result. */
  public interface Order {
    void give(InteropLibrary interop, Object value) throws InteropException;
  }

  final Object value;
  final ExpectedType expected;

  /** The only proxy class through which the guest may call the value, if there is one. */
  final @Nullable ProxyClass proxy;

  /** Whether a call through the proxy executes the value, and not a member of it. */
  final boolean isFunction;

  ForeignPeer(Object value, ExpectedType expected, @Nullable ProxyClass proxy) {
    this.value = value;
    this.expected = expected;
    this.proxy = proxy;
    this.isFunction = proxy != null && proxy.executes(value);
  }

  /** The peer of a guest {@code Foreign}. One that {@code Unsafe} made has none. */
  @TruffleBoundary
  public static ForeignPeer of(@Nullable Object foreign) {
    ForeignPeer peer = behind(foreign);
    if (peer == null) {
      throw Throw.of("java/lang/IllegalStateException", "not a foreign value");
    }
    return peer;
  }

  static @Nullable ForeignPeer behind(@Nullable Object foreign) {
    return foreign instanceof PeeredObject
            && PeeredObject.peerOf(foreign) instanceof ForeignPeer peer
        ? peer
        : null;
  }

  /** A new guest {@code Foreign} with this peer. */
  GuestObject newGuest() {
    GuestObject foreign =
        Allocation.newInstance(expected.border.jvm.classes().bootClass(GuestApi.FOREIGN));
    PeeredObject.setPeer(foreign, this);
    return foreign;
  }

  /** A {@code Foreign} for an iterator over this value, with the same type arguments. */
  @TruffleBoundary
  public GuestObject derive(Object iterator) {
    return new ForeignPeer(iterator, expected, null).newGuest();
  }

  @TruffleBoundary
  public <T extends @Nullable Object> T send(Question<T> question) {
    return sendTo(value, question);
  }

  @TruffleBoundary
  public void tell(Order order) {
    tell(value, order);
  }

  /** As {@link #send}, where the members of another language's object may serve as a hash. */
  @TruffleBoundary
  public <T extends @Nullable Object> T sendToHash(Question<T> question) {
    return sendTo(asHash(), question);
  }

  @TruffleBoundary
  public void tellHash(Order order) {
    tell(asHash(), order);
  }

  private Object asHash() {
    return Form.isRecordLike(expected, value) ? new MembersAsHash(value) : value;
  }

  private void tell(Object receiver, Order order) {
    sendTo(
        receiver,
        (interop, same) -> {
          order.give(interop, same);
          return same;
        });
  }

  private <T extends @Nullable Object> T sendTo(Object receiver, Question<T> question) {
    try {
      return question.ask(InteropLibrary.getUncached(receiver), receiver);
    } catch (InteropException e) {
      throw ForeignFailures.refusal(e, Scalars.typeName(value) + " as " + expected);
    } catch (AbstractTruffleException e) {
      throw ForeignFailures.thrown(expected.border, e, null);
    }
  }

  @TruffleBoundary
  public Object toInterop(@Nullable Object reference) {
    return expected.border.toInterop(reference);
  }

  /** Converts what the value gave to the type argument with the given index. */
  @TruffleBoundary
  public @Nullable Object toGuest(int typeArgument, Object result) {
    return expected.argument(typeArgument).cast(result);
  }

  @TruffleBoundary
  public String display() {
    return Scalars.plain(send(InteropLibrary::toDisplayString)).toString();
  }

  @TruffleBoundary
  public @Nullable String message() {
    Object text =
        send(
            (interop, exception) ->
                interop.hasExceptionMessage(exception)
                    ? interop.getExceptionMessage(exception)
                    : NullValue.INSTANCE);
    return Scalars.plain(text) instanceof String message ? message : null;
  }

  @TruffleBoundary
  public boolean isSameAs(@Nullable Object reference) {
    Object other = toInterop(reference);
    return value == other
        || send((interop, one) -> interop.isIdentical(one, other, InteropLibrary.getUncached()));
  }

  @TruffleBoundary
  public int identityHash() {
    return send(
        (interop, one) ->
            interop.hasIdentity(one)
                ? interop.identityHashCode(one)
                : System.identityHashCode(one));
  }
}
