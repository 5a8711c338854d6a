package dev.granita.launcher;

/** The text of {@code --help}. */
final class Usage {
  static final String TEXT =
      """
      Usage: granita [options] <mainclass> [args...]
         or  granita [options] -jar <jarfile> [args...]

      Options:
        -cp, -classpath, --class-path <path>
                            where to find classes: directories, jars and dir/* wildcards,
                            separated by ':' (default: $CLASSPATH, or else '.')
        -D<name>=<value>    set a system property
        -ea, -enableassertions[:<package>...|:<class>]
        -da, -disableassertions[:<package>...|:<class>]
                            turn assertions on or off
        -esa, -enablesystemassertions
        -dsa, -disablesystemassertions
                            turn the JDK's own assertions on or off
        -Xss<size>          set the stack size of threads, as in -Xss8m
        -Xlockword:<entry>,...
                            choose which classes have a lock word: mode=default,
                            mode=minimizeFootprint, mode=all, lockword=<class>,
                            noLockword=<class>, or what (print the choice)
        --version           print the version (-version: on stderr)
        --help              print this text (-help, -h, -?: on stderr)

      Options of the Truffle runtime:
        --granita.<option>[=<value>]    see --help:granita
        --engine.<option>[=<value>]     see --help:engine
        --compiler.<option>[=<value>]   see --help:compiler
        --log.[<logger>.]level=<level>  choose what is logged
        --log.file=<path>               log to a file instead of stderr

      Environment:
        GRANITA_HOST_OPTIONS  flags for the JVM that Granita runs on, as in -Xmx4g
        GRANITA_DEBUG         if set, an internal error prints its stack trace\
      """;

  private Usage() {}
}
