package shop;

import java.util.ArrayList;
import java.util.List;

/** What the tests of the tools run. They find a line by the label at its end. */
public class Till {
  static String currency = "€";

  private final String owner;
  private final List<Item> items = new ArrayList<>();

  record Item(String name, int cents) {}

  Till(String owner) {
    this.owner = owner;
  }

  void add(String name) {
    add(name, 100); // delegate
  }

  void add(String name, int cents) {
    items.add(new Item(name, cents)); // allocate
  }

  long total(boolean isTaxed) {
    long sum = 0; // start
    for (Item item : items) { // loop
      sum += item.cents(); // sum
    } // next
    if (isTaxed) { // test
      sum += sum / 5; // tax
    }
    return sum; // result
  }

  void refund() {
    items.clear(); // refund
  }

  static int parse(String text) {
    try {
      return Integer.parseInt(text); // parse
    } catch (NumberFormatException e) {
      return -1; // recover
    }
  }

  static void fail() {
    try {
      throw new IllegalStateException("till is empty"); // fail
    } finally {
      System.out.println("closing");
    }
  }

  public static void main(String[] arguments) {
    Till till = new Till("Zoë"); // first
    int[] codes = {4, 7};
    for (int i = 0; i < 300; i++) {
      till.add("tea"); // add
    }
    long total = till.total(false); // total
    System.out.println(total + " " + parse("x") + " " + codes[1]); // print
    if (List.of(arguments).contains("fail")) {
      fail(); // call fail
    } else if (List.of(arguments).contains("exit")) {
      System.exit(3);
    }
  }
}
