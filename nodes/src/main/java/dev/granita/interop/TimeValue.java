package dev.granita.interop;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import dev.granita.classfile.GuestApi;
import dev.granita.model.GuestObject;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** A guest date, time, instant, zone or duration. Interop has each as a date, a time and a zone. */
@ExportLibrary(InteropLibrary.class)
final class TimeValue extends GuestValue {
  TimeValue(ValueType type, Object object) {
    super(type, object);
  }

  /** The guest's part of this value, if it has it. A value that is one part is its own. */
  @TruffleBoundary
  private @Nullable Object part(String method, String resultClass) {
    String descriptor = "(Ljava/lang/Object;)Ljava/time/" + resultClass + ";";
    return border.call(new JdkMethod(GuestApi.TIMES, method, descriptor), object());
  }

  private GuestObject existing(@Nullable Object part) throws UnsupportedMessageException {
    if (part == null) {
      throw UnsupportedMessageException.create();
    }
    return (GuestObject) part;
  }

  @TruffleBoundary
  private long number(Object part, String method) {
    return border.callLong(JdkMethod.of("java/time/" + method + "()J"), part);
  }

  @ExportMessage
  boolean isDate() {
    return part("dateOf", "LocalDate") != null;
  }

  @ExportMessage
  @TruffleBoundary
  LocalDate asDate() throws UnsupportedMessageException {
    return LocalDate.ofEpochDay(
        number(existing(part("dateOf", "LocalDate")), "LocalDate.toEpochDay"));
  }

  @ExportMessage
  boolean isTime() {
    return part("timeOf", "LocalTime") != null;
  }

  @ExportMessage
  @TruffleBoundary
  LocalTime asTime() throws UnsupportedMessageException {
    return LocalTime.ofNanoOfDay(
        number(existing(part("timeOf", "LocalTime")), "LocalTime.toNanoOfDay"));
  }

  @ExportMessage
  boolean isTimeZone() {
    return part("zoneOf", "ZoneId") != null;
  }

  @ExportMessage
  @TruffleBoundary
  ZoneId asTimeZone() throws UnsupportedMessageException {
    JdkMethod id = JdkMethod.of("java/time/ZoneId.getId()Ljava/lang/String;");
    return ZoneId.of(border.callString(id, existing(part("zoneOf", "ZoneId"))));
  }

  @ExportMessage
  boolean isDuration() {
    return part("durationOf", "Duration") != null;
  }

  @ExportMessage
  @TruffleBoundary
  Duration asDuration() throws UnsupportedMessageException {
    Object duration = existing(part("durationOf", "Duration"));
    return Duration.ofSeconds(
        number(duration, "Duration.getSeconds"),
        border.callInt(JdkMethod.of("java/time/Duration.getNano()I"), duration));
  }
}
