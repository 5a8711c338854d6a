import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import javax.xml.transform.stream.StreamSource;
import net.sf.saxon.s9api.Processor;
import net.sf.saxon.s9api.SaxonApiException;

/** Turns an XML catalogue into an HTML page with an XSLT style sheet. */
public class OnSaxon {
  private static String catalogue(int books) {
    var corpus = new Corpus();
    var xml = new StringBuilder("<catalogue>");
    for (int i = 0; i < books; i++) {
      xml.append("<book author='" + corpus.word() + "' price='" + corpus.below(90) + ".50'>");
      xml.append("<title>" + corpus.words(3) + "</title>");
      xml.append("<summary>" + corpus.words(12) + "</summary></book>");
    }
    return xml.append("</catalogue>").toString();
  }

  public static void main(String[] args) throws SaxonApiException {
    var processor = new Processor(false);
    var styleSheet = new StreamSource(Path.of(args[1], "authors.xsl").toFile());
    var input = new StreamSource(new StringReader(catalogue(300 * Integer.parseInt(args[0]))));
    var page = new StringWriter();
    processor
        .newXsltCompiler()
        .compile(styleSheet)
        .load30()
        .transform(input, processor.newSerializer(page));
    System.out.println(page.getBuffer().length() + " " + page.toString().hashCode());
  }
}
