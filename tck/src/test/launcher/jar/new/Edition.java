class Edition {
  static String name() {
    return "new";
  }
}
