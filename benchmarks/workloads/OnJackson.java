import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes orders as JSON, and reads each back as objects and as a tree. */
public class OnJackson {
  public enum Status {
    OPEN,
    PAID,
    SENT
  }

  @JsonPropertyOrder(alphabetic = true)
  public record Line(String product, int quantity, BigDecimal price, double weight) {}

  @JsonPropertyOrder(alphabetic = true)
  public record Order(long id, Status status, Map<String, String> notes, List<Line> lines) {}

  private static Order order(int id, Corpus corpus) {
    List<Line> lines = new ArrayList<>();
    for (int left = 1 + corpus.below(6); left > 0; left--) {
      BigDecimal price = BigDecimal.valueOf(corpus.below(100_000), 2);
      lines.add(new Line(corpus.words(2), corpus.below(20), price, corpus.below(999) / 8.0));
    }
    Status status = Status.values()[corpus.below(3)];
    return new Order(id, status, Map.of(corpus.word(), corpus.words(6)), lines);
  }

  public static void main(String[] args) throws IOException {
    var corpus = new Corpus();
    var mapper = new ObjectMapper();
    long sum = 0;
    for (int id = 0; id < 500 * Integer.parseInt(args[0]); id++) {
      Order order = order(id, corpus);
      byte[] json = mapper.writeValueAsBytes(order);
      if (!mapper.readValue(json, Order.class).equals(order)) {
        throw new AssertionError("Changed on the way: " + order);
      }
      JsonNode tree = mapper.readTree(json);
      sum = sum * 31 + tree.toPrettyString().hashCode() + tree.at("/lines/0/quantity").asInt();
    }
    System.out.println(sum);
  }
}
