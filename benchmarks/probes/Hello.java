/** The smallest program: its run time is the JVM's start-up. */
public class Hello {
  public static void main(String[] args) {
    System.out.println("hello");
  }
}
