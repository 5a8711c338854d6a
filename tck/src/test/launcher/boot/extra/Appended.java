package extra;

/** A class for the end of the boot class path. */
public class Appended {}
