class Edition {
  static String name() {
    return "old";
  }
}
