package dev.granita.launcher;

/** The text of {@code --help}. */
final class Usage {
  static final String TEXT =
      """
      Usage: granita [options] <mainclass> [args...]
         or  granita [options] -jar <jarfile> [args...]
         or  granita [options] -m <module>[/<mainclass>] [args...]
         or  granita [options] <sourcefile> [args...]

      Options:
        -cp, -classpath, --class-path <path>
                            where to find classes: directories, jars and dir/* wildcards,
                            separated by ':' (default: $CLASSPATH, or else '.')
        -p, --module-path <path>, --upgrade-module-path <path>
                            where to find modules
        --add-modules, --limit-modules, --enable-native-access <module>,...
        --add-opens, --add-exports <module>/<package>=<module>,...
        --add-reads <module>=<module>,...
        --patch-module <module>=<path>
                            change the modules, as with java
        --list-modules, -d <module>, --validate-modules
                            examine the modules, and exit
        --dry-run           load the main class, but do not run it
        --finalization=<enabled|disabled>
                            choose whether finalizers run
        --source <version>  run a source file of that version, whatever its name
        --enable-preview    allow classes that use preview features
        @<file>             read options from a file
        -verbose:class      print a line for each class that is loaded
        -XX:AOTCacheOutput=<file>, -XX:AOTCache=<file>
                            write an application cache at the end, or start from one
        -Xbootclasspath/a:<path>
                            give more classes to the boot loader
        -Xmx<size>, -Xms<size>
                            set the largest and the first size of the heap
        -Xint               do not compile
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
        --cpusampler, --cputracer, --memtracer, --coverage, --insight=<file>,
        --dap, --inspect                profile, trace or debug; see --help:tools
        --log.[<logger>.]level=<level>  choose what is logged
        --log.file=<path>               log to a file instead of stderr

      Environment:
        JDK_JAVA_OPTIONS      options to put before those of the command line
        GRANITA_HOST_OPTIONS  flags for the JVM that Granita runs on
        GRANITA_DEBUG         if set, an internal error prints its stack trace\
      """;

  private Usage() {}
}
