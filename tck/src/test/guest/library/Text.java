package guest.library;

import static guest.support.Cases.all;
import static guest.support.Cases.once;
import static guest.support.Cases.repeat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Strings, regular expressions, formatting, large numbers and dates. */
public class Text {
  public static void main(String[] args) {
    Random random = new Random(3);
    String text =
        IntStream.range(0, 4000)
            .mapToObj(
                i ->
                    Integer.toString(random.nextInt(1 << 20), 36)
                        + (i % 7 == 0 ? "\u00e9\u20ac" : ""))
            .collect(Collectors.joining(" "));
    Pattern pattern = Pattern.compile("\\b(\\d+)([a-m]\\w*?)(\\d)\\b");
    repeat("regex", 5, () -> pattern.matcher(text).replaceAll("$3$2$1").hashCode());
    repeat(
        "strings",
        5,
        () ->
            Arrays.stream(text.split(" "))
                .map(
                    word ->
                        new StringBuilder(word.toUpperCase(Locale.ROOT))
                            .reverse()
                            .toString()
                            .replace("A", "--"))
                .mapToInt(word -> word.indexOf("--") + word.compareTo("M"))
                .sum());
    for (Charset charset :
        List.of(StandardCharsets.UTF_8, StandardCharsets.ISO_8859_1, StandardCharsets.UTF_16)) {
      repeat(
          charset.name(),
          3,
          () ->
              new String(
                      Base64.getDecoder()
                          .decode(Base64.getEncoder().encode(text.getBytes(charset))),
                      charset)
                  .hashCode());
    }
    once(
        "format",
        () ->
            IntStream.range(0, 1000)
                .mapToObj(
                    i ->
                        String.format(
                            Locale.ROOT,
                            "%05d %x %.3f %s",
                            i,
                            i * 77,
                            i / 7d,
                            Double.parseDouble(i + "e-3")))
                .toList()
                .hashCode());
    once(
        "large numbers",
        () ->
            all(
                BigInteger.valueOf(3)
                    .modPow(
                        BigInteger.TWO.pow(300), BigInteger.TWO.pow(521).subtract(BigInteger.ONE)),
                BigDecimal.TWO.sqrt(new MathContext(60))));
    once(
        "dates",
        () ->
            LocalDate.of(2000, 1, 1)
                .datesUntil(LocalDate.of(2003, 1, 1))
                .map(
                    day ->
                        LocalDate.parse(day.toString())
                            .atStartOfDay(ZoneId.of("Europe/Rome"))
                            .toInstant())
                .toList()
                .hashCode());
  }
}
