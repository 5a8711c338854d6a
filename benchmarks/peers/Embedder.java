import java.util.List;
import java.util.stream.Stream;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;

/**
 * Runs a main class through the Context API. The first argument is the language, {@code granita} or
 * Espresso's {@code java}, and the others are those of the {@code java} command.
 */
public class Embedder {
  public static void main(String[] args) {
    String language = args[0];
    Context.Builder builder = Context.newBuilder(language).allowAllAccess(true);
    int next = 1;
    while (args[next].startsWith("-")) {
      String flag = args[next++];
      if (flag.equals("-cp")) {
        builder.option(language + ".Classpath", args[next++]);
      } else {
        String[] option = flag.substring(2).split("=", 2);
        String prefix = flag.startsWith("-D") ? language + ".Properties." : "";
        builder.option(prefix + option[0], option[1]);
      }
    }
    List<String> program = List.of(args).subList(next, args.length);
    int status;
    try (Context context = builder.build()) {
      Value bindings = context.getBindings(language);
      status = language.equals("java") ? callMain(bindings, program) : launch(bindings, program);
    } catch (PolyglotException e) {
      if (!e.isExit()) {
        throw e;
      }
      status = e.getExitStatus();
    }
    System.exit(status);
  }

  private static int launch(Value bindings, List<String> program) {
    Object[] arguments = Stream.concat(Stream.of("class"), program.stream()).toArray();
    return bindings.getMember("<launch>").execute(arguments).asInt();
  }

  private static int callMain(Value classes, List<String> program) {
    Value arguments = classes.getMember("[Ljava.lang.String;").newInstance(program.size() - 1);
    for (int i = 1; i < program.size(); i++) {
      arguments.setArrayElement(i - 1, program.get(i));
    }
    classes.getMember(program.getFirst()).invokeMember("main/([Ljava/lang/String;)V", arguments);
    return 0;
  }
}
