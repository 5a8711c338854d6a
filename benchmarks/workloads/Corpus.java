import java.util.Random;

/** Made-up text, the same on every JVM. As in real text, a few words are very common. */
final class Corpus {
  private static final String[] SYLLABLES =
      "ba ce di fo gu han ler mis nor pul qua re sti to ver win".split(" ");

  private final Random random = new Random(1);
  private final String[] words = new String[1024];

  Corpus() {
    for (int rank = 0; rank < words.length; rank++) {
      var word = new StringBuilder();
      for (int rest = rank + SYLLABLES.length; rest > 0; rest /= SYLLABLES.length) {
        word.append(SYLLABLES[rest % SYLLABLES.length]);
      }
      words[rank] = word.toString();
    }
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  String word() {
    return words[below(1 + below(1 + below(words.length)))];
  }

  String words(int count) {
    var text = new StringBuilder(word());
    for (int i = 1; i < count; i++) {
      text.append(' ').append(word());
    }
    return text.toString();
  }
}
