package dev.granita.tck.confinement;

/** Something that a plug-in tries. */
interface Attempt {
  Object run() throws Throwable;

  /** The result as text, or the simple name of what was thrown. */
  static String outcomeOf(Attempt attempt) {
    try {
      return String.valueOf(attempt.run());
    } catch (Throwable e) {
      return e.getClass().getSimpleName();
    }
  }
}
