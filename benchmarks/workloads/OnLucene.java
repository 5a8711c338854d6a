import java.io.IOException;
import org.apache.lucene.analysis.standard.StandardAnalyzer;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.IntPoint;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.PhraseQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;

/** Builds a full-text index in memory, and searches it for words, phrases and ranges. */
public class OnLucene {
  private static void index(Directory directory, Corpus corpus, int documents) throws IOException {
    try (var writer = new IndexWriter(directory, new IndexWriterConfig(new StandardAnalyzer()))) {
      for (int id = 0; id < documents; id++) {
        var document = new Document();
        document.add(new StringField("title", corpus.words(3), Field.Store.YES));
        document.add(new TextField("body", corpus.words(20 + corpus.below(60)), Field.Store.NO));
        document.add(new IntPoint("year", 1900 + corpus.below(120)));
        writer.addDocument(document);
      }
    }
  }

  private static Query query(Corpus corpus) {
    return new BooleanQuery.Builder()
        .add(new TermQuery(new Term("body", corpus.word())), Occur.SHOULD)
        .add(new PhraseQuery(3, "body", corpus.word(), corpus.word()), Occur.SHOULD)
        .add(IntPoint.newRangeQuery("year", 1900 + corpus.below(60), 2000), Occur.FILTER)
        .build();
  }

  public static void main(String[] args) throws IOException {
    int scale = Integer.parseInt(args[0]);
    var corpus = new Corpus();
    var directory = new ByteBuffersDirectory();
    index(directory, corpus, 400 * scale);
    try (DirectoryReader reader = DirectoryReader.open(directory)) {
      var searcher = new IndexSearcher(reader);
      long sum = 0;
      for (int i = 0; i < 10 * scale; i++) {
        for (ScoreDoc hit : searcher.search(query(corpus), 5).scoreDocs) {
          sum = sum * 31 + searcher.storedFields().document(hit.doc).get("title").hashCode();
        }
      }
      System.out.println(reader.numDocs() + " " + sum);
    }
  }
}
