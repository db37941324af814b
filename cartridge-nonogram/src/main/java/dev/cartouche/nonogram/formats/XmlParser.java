package dev.cartouche.nonogram.formats;

import io.github.xstream.mxparser.MXParser;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.xmlpull.v1.XmlPullParser;
import org.xmlpull.v1.XmlPullParserException;

/** Builds a tree from XML. The parser skips a DOCTYPE, and has no means to load anything. */
final class XmlParser {
  private static final int MAX_DEPTH = 64;

  private final XmlPullParser parser = new MXParser();
  private final Source source;
  private final int start;
  private final int linesSkipped;

  private XmlParser(Source source) {
    this.source = source;
    start = afterDeclaration(source.text());
    linesSkipped = source.lineAt(start) - 1;
  }

  static XmlElement parse(Source source) throws PuzzleFileException {
    return new XmlParser(source).document();
  }

  /** The text is decoded already, and the parser would refuse a blank line above a declaration. */
  private static int afterDeclaration(String text) {
    int at = text.indexOf("<?xml");
    return at < 0 || text.lastIndexOf("<puzzle", at) >= 0 ? 0 : text.indexOf('>', at) + 1;
  }

  private XmlElement document() throws PuzzleFileException {
    try {
      // Real titles hold bare ampersands and HTML's entities, so those are left to HtmlEntities.
      parser.setInput(new StringReader(source.text().substring(start).replace("&", "&amp;")));
      parser.nextTag();
      XmlElement root = element();
      parser.next(); // Refuses anything but comments after the root.
      return root;
    } catch (IOException endOfText) {
      throw source.errorAtEnd("the file is cut short: it ends before its XML is complete");
    } catch (XmlPullParserException e) {
      String message = String.valueOf(e.getMessage());
      int position = message.indexOf("(position:");
      String cause = position < 0 ? message : message.substring(0, position).strip();
      throw source.error(line(), "the XML is malformed (" + PlainText.shortened(cause, 160) + ")");
    }
  }

  /** Reads from a start tag to its end tag. */
  private XmlElement element() throws IOException, XmlPullParserException, PuzzleFileException {
    int line = line();
    if (parser.getDepth() > MAX_DEPTH) {
      throw source.error(line, "the XML is nested more than " + MAX_DEPTH + " deep");
    }
    String name = parser.getName().toLowerCase(Locale.ROOT);
    Map<String, String> attributes = new HashMap<>();
    for (int i = 0; i < parser.getAttributeCount(); i++) {
      attributes.put(
          parser.getAttributeName(i).toLowerCase(Locale.ROOT),
          HtmlEntities.decode(parser.getAttributeValue(i)));
    }
    List<XmlElement> children = new ArrayList<>();
    var text = new StringBuilder();
    // Not next(), which repeats a CDATA section that follows a comment.
    while (parser.nextToken() != XmlPullParser.END_TAG) {
      switch (parser.getEventType()) {
        case XmlPullParser.START_TAG -> children.add(element());
        case XmlPullParser.TEXT, XmlPullParser.CDSECT, XmlPullParser.ENTITY_REF ->
            text.append(parser.getText());
        default -> {}
      }
    }
    return new XmlElement(
        name,
        line,
        Map.copyOf(attributes),
        List.copyOf(children),
        HtmlEntities.decode(text.toString()));
  }

  private int line() {
    return linesSkipped + parser.getLineNumber();
  }
}
