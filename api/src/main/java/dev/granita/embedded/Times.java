package dev.granita.embedded;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.time.temporal.TemporalQuery;
import java.util.Date;
import org.jspecify.annotations.Nullable;

/** Splits dates and times into the parts that interop has, and joins them again. */
final class Times {
  private Times() {}

  static @Nullable LocalDate dateOf(Object value) {
    return partOf(value, TemporalQueries.localDate());
  }

  static @Nullable LocalTime timeOf(Object value) {
    return partOf(value, TemporalQueries.localTime());
  }

  static @Nullable ZoneId zoneOf(Object value) {
    return value instanceof ZoneId zone ? zone : partOf(value, TemporalQueries.zone());
  }

  static @Nullable Duration durationOf(Object value) {
    return value instanceof Duration duration ? duration : null;
  }

  private static <T> @Nullable T partOf(Object value, TemporalQuery<T> query) {
    Object modern = value instanceof Date date ? modernize(date) : value;
    try {
      Object whole = modern instanceof Instant instant ? instant.atZone(ZoneId.of("UTC")) : modern;
      return whole instanceof TemporalAccessor parts ? parts.query(query) : null;
    } catch (DateTimeException _) {
      // The first and the last year of instants have no date.
      return null;
    }
  }

  /** The classes of {@code java.sql} that hold only a date or only a time refuse to be instants. */
  @SuppressWarnings({"deprecation", "JavaUtilDate"})
  private static Object modernize(Date date) {
    return switch (date.getClass().getName()) {
      case "java.sql.Date" ->
          LocalDate.of(date.getYear() + 1900, date.getMonth() + 1, date.getDate());
      case "java.sql.Time" -> LocalTime.of(date.getHours(), date.getMinutes(), date.getSeconds());
      default -> date.toInstant();
    };
  }
}
