import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.markdown.MarkdownRenderer;

/** Parses pages of Markdown, and renders each as HTML and as Markdown again. */
public class OnCommonmark {
  private static String inline(Corpus corpus) {
    String text = corpus.words(1 + corpus.below(4));
    return switch (corpus.below(12)) {
      case 0 -> "*" + text + "*";
      case 1 -> "**" + text + " _" + corpus.word() + "_**";
      case 2 -> "`" + text + "`";
      case 3 -> "[" + text + "](/" + corpus.word() + ".html \"title\")";
      case 4 -> text + " &amp; <b>" + corpus.word() + "</b>";
      default -> text;
    };
  }

  private static String block(Corpus corpus) {
    String first = inline(corpus) + " " + inline(corpus);
    String second = inline(corpus) + ", " + inline(corpus);
    return switch (corpus.below(8)) {
      case 0 -> "## " + first;
      case 1 -> "- " + first + "\n  1. " + second + "\n- " + inline(corpus);
      case 2 -> "> " + first + "\n> > " + second;
      case 3 -> "```text\n" + first + "\n```";
      default -> first + ".\n" + second + ".";
    };
  }

  public static void main(String[] args) {
    var corpus = new Corpus();
    Parser parser = Parser.builder().build();
    HtmlRenderer html = HtmlRenderer.builder().build();
    MarkdownRenderer markdown = MarkdownRenderer.builder().build();
    long sum = 0;
    for (int page = 0; page < 40 * Integer.parseInt(args[0]); page++) {
      var text = new StringBuilder();
      for (int i = 0; i < 50; i++) {
        text.append(block(corpus)).append("\n\n");
      }
      Node document = parser.parse(text.toString());
      sum = sum * 31 + html.render(document).hashCode() + markdown.render(document).hashCode();
    }
    System.out.println(sum);
  }
}
