package dev.granita.interop;

import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import dev.granita.classfile.GuestApi;
import dev.granita.link.Classes;
import dev.granita.model.Allocation;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.vm.Jvm;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A guest class as which a foreign value can appear, if it has the traits. Numbers, dates and
 * buffers are copied; the rest are views. Where several forms would do, the first is taken.
 */
enum Form {
  EXCEPTION(GuestApi.EMBEDDED + "/ForeignException"),
  BIG_INTEGER("java/math/BigInteger"),
  ZONED_DATE_TIME("java/time/ZonedDateTime"),
  INSTANT("java/time/Instant"),
  DATE("java/util/Date"),
  LOCAL_DATE_TIME("java/time/LocalDateTime"),
  LOCAL_DATE("java/time/LocalDate"),
  LOCAL_TIME("java/time/LocalTime"),
  ZONE("java/time/ZoneId"),
  DURATION("java/time/Duration"),
  LIST(GuestApi.EMBEDDED + "/ForeignList"),
  MAP(GuestApi.EMBEDDED + "/ForeignMap"),
  ITERATOR(GuestApi.EMBEDDED + "/ForeignIterator"),
  SET(GuestApi.EMBEDDED + "/ForeignSet"),
  OPAQUE(GuestApi.FOREIGN),
  BUFFER("java/nio/ByteBuffer");

  private static final InteropLibrary INTEROP = InteropLibrary.getUncached();

  private final String className;

  Form(String className) {
    this.className = className;
  }

  /** Only a class of the boot loader can be a supertype of these, and all are objects. */
  static List<Form> subtypesOf(Classes classes, GuestClass type) {
    return Arrays.stream(values())
        .filter(
            form ->
                type == classes.objectClass()
                    || (type.loader().isBoot()
                        && classes.bootClass(form.className).isSubtypeOf(type)))
        .toList();
  }

  /** The form of the value that is of the expected type, if there is one. */
  static @Nullable Form of(ExpectedType expected, Object value) {
    Form first = null;
    for (Form form : expected.forms()) {
      if (form.suits(expected, value)) {
        if (form.isOwnClassOf(value)) {
          return form;
        }
        first = first == null ? form : first;
      }
    }
    return first;
  }

  /** Whether the value is the host's instance of this very class. */
  boolean isOwnClassOf(Object value) {
    return compareTo(LIST) < 0 && className.replace('/', '.').equals(Scalars.typeName(value));
  }

  /** Whether the guest asked for a {@code Map}, and the value has only members to offer. */
  static boolean isRecordLike(ExpectedType expected, Object value) {
    return expected.type instanceof InstanceClass named
        && named.isBootClass("java/util/Map")
        && !INTEROP.hasHashEntries(value)
        && INTEROP.hasMembers(value)
        && !INTEROP.hasArrayElements(value)
        && !INTEROP.isExecutable(value)
        && !expected.border.jvm.env().isHostObject(value);
  }

  private boolean suits(ExpectedType expected, Object value) {
    return switch (this) {
      case EXCEPTION -> INTEROP.isException(value);
      case BIG_INTEGER -> INTEROP.fitsInBigInteger(value);
      case ZONED_DATE_TIME, INSTANT, DATE -> INTEROP.isInstant(value);
      case LOCAL_DATE_TIME -> INTEROP.isDate(value) && INTEROP.isTime(value);
      case LOCAL_DATE -> INTEROP.isDate(value);
      case LOCAL_TIME -> INTEROP.isTime(value);
      case ZONE -> INTEROP.isTimeZone(value);
      case DURATION -> INTEROP.isDuration(value);
      case LIST -> INTEROP.hasArrayElements(value);
      case MAP -> INTEROP.hasHashEntries(value) || isRecordLike(expected, value);
      case ITERATOR -> INTEROP.isIterator(value);
      case SET -> INTEROP.hasIterator(value);
      case OPAQUE -> value instanceof TruffleObject;
      case BUFFER -> INTEROP.hasBufferElements(value);
    };
  }

  Object make(ExpectedType expected, Object value) {
    InstanceClass type = expected.border.jvm.classes().bootClass(className);
    if (!className.startsWith(GuestApi.EMBEDDED)) {
      try {
        Jvm jvm = expected.border.jvm;
        Object copy = copy(type, jvm, value);
        // A constant of the JDK's, such as Duration.ZERO, comes twice, and is no one's copy.
        if (expected.type == jvm.classes().objectClass()
            && this != DATE
            && copy != copy(type, jvm, value)) {
          expected.border.originals.put(copy, value);
        }
        return copy;
      } catch (InteropException e) {
        throw ForeignFailures.refusal(e, Scalars.typeName(value) + " as " + type);
      }
    }
    GuestObject foreign = new ForeignPeer(value, expected, null).newGuest();
    return this == OPAQUE
        ? foreign
        : Allocation.construct(type, "(L" + GuestApi.FOREIGN + ";)V", foreign);
  }

  private Object copy(InstanceClass type, Jvm jvm, Object value) throws InteropException {
    return switch (this) {
      case BIG_INTEGER ->
          Allocation.construct(type, "([B)V", INTEROP.asBigInteger(value).toByteArray());
      case DATE -> Allocation.construct(type, "(J)V", INTEROP.asInstant(value).toEpochMilli());
      case BUFFER -> create(type, "wrap", "[B", ForeignArrays.bytesOf(jvm, value));
      case ZONE ->
          create(
              type,
              "of",
              "Ljava/lang/String;",
              jvm.strings().toGuest(INTEROP.asTimeZone(value).getId()));
      default ->
          create(
              type,
              "parse",
              "Ljava/lang/CharSequence;",
              jvm.strings().toGuest(inIsoFormat(value).toString()));
    };
  }

  private Object inIsoFormat(Object value) throws UnsupportedMessageException {
    return switch (this) {
      case ZONED_DATE_TIME -> INTEROP.asInstant(value).atZone(INTEROP.asTimeZone(value));
      case INSTANT -> INTEROP.asInstant(value);
      case LOCAL_DATE_TIME -> INTEROP.asDate(value).atTime(INTEROP.asTime(value));
      case LOCAL_DATE -> INTEROP.asDate(value);
      case LOCAL_TIME -> INTEROP.asTime(value);
      default -> INTEROP.asDuration(value);
    };
  }

  private static Object create(
      InstanceClass type, String factory, String parameter, Object argument) {
    return Objects.requireNonNull(
        type.method(factory, "(" + parameter + ")" + type.descriptor()).invoke(argument));
  }
}
