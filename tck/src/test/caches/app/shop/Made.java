package shop;

/** The program defines this class itself, from a file that is not on its class path. */
class Made {}
