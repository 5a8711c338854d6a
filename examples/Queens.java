/** Solves the n-queens puzzle several times. The rounds get faster as Graal compiles the search. */
public final class Queens {
  private static final int ROUNDS = 8;

  private Queens() {}

  public static void main(String[] arguments) {
    int size = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 12;
    System.out.println("Placing " + size + " queens on " + System.getProperty("java.vm.name"));
    for (int round = 1; round <= ROUNDS; round++) {
      long start = System.nanoTime();
      long solutions = countSolutions((1 << size) - 1, 0, 0);
      long milliseconds = (System.nanoTime() - start) / 1_000_000;
      System.out.println("round " + round + ": " + solutions + " ways, " + milliseconds + " ms");
    }
  }

  /** Each bit is a column of the next row: still free, or attacked along a diagonal. */
  private static long countSolutions(int free, int leftDiagonals, int rightDiagonals) {
    if (free == 0) {
      return 1;
    }
    long count = 0;
    for (int safe = free & ~(leftDiagonals | rightDiagonals); safe != 0; safe &= safe - 1) {
      int queen = Integer.lowestOneBit(safe);
      count +=
          countSolutions(
              free ^ queen, (leftDiagonals | queen) << 1, (rightDiagonals | queen) >>> 1);
    }
    return count;
  }
}
