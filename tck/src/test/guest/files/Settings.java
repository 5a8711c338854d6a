package guest.files;

import static guest.support.Cases.all;
import static guest.support.Cases.once;

import java.security.SecureRandom;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Locale;
import java.util.UUID;

/** What a program learns from its machine: the time zone, the locale and entropy. */
public class Settings {
  public static void main(String[] args) {
    once(
        "zone", () -> all(ZoneId.systemDefault(), Instant.EPOCH.atZone(ZoneId.of("Europe/Paris"))));
    once("locale", Locale::getDefault);
    once(
        "random",
        () -> all(new SecureRandom().getAlgorithm(), UUID.randomUUID().equals(UUID.randomUUID())));
  }
}
