package dev.cartouche.nonogram.formats;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;
import org.xml.sax.helpers.LocatorImpl;

/**
 * Parses XML that can refer to nothing outside itself. The parser never sees the DOCTYPE, and
 * refuses a second one; it never sees an entity either, as {@link HtmlEntities} replaces them
 * later.
 */
final class XmlParser extends DefaultHandler {
  private record Open(
      int line, Map<String, String> attributes, List<XmlElement> children, StringBuilder text) {}

  private static final int MAX_DEPTH = 64;
  private static final Pattern DECLARATION = Pattern.compile("<\\?xml\\s[^>]*+>");
  private static final Pattern DOCTYPE =
      Pattern.compile("<!DOCTYPE[^\\[>]*+(?:\\[.*?]\\s*+)?>", Pattern.DOTALL);
  private static final Pattern CDATA_OR_AMPERSAND =
      Pattern.compile("<!\\[CDATA\\[.*?(?:]]>|\\z)|&", Pattern.DOTALL);

  private final Deque<Open> open = new ArrayDeque<>();
  private final List<XmlElement> roots = new ArrayList<>();
  private Locator locator = new LocatorImpl();

  private XmlParser() {}

  static XmlElement parse(Source source) throws PuzzleFileException {
    String text = blankOut(blankOut(source.text(), "<?xml", DECLARATION), "<!DOCTYPE", DOCTYPE);
    text =
        CDATA_OR_AMPERSAND
            .matcher(text)
            .replaceAll(match -> match.group().equals("&") ? "&amp;" : "$0");
    var handler = new XmlParser();
    try {
      newParser().parse(new InputSource(new StringReader(text)), handler);
      return handler.roots.get(0);
    } catch (SAXException | IOException e) {
      int lastLine = source.lineAt(text.isBlank() ? 0 : source.text().stripTrailing().length());
      int line = e instanceof SAXParseException at ? Math.max(1, at.getLineNumber()) : lastLine;
      if (handler.open.size() > MAX_DEPTH) {
        throw source.error(line, "the XML is nested more than " + MAX_DEPTH + " deep");
      }
      if (line >= lastLine && !source.text().matches("(?is).*</puzzleset\\s*+>.*")) {
        throw source.errorAtEnd("the file is cut short: it ends before its XML is complete");
      }
      String cause =
          PlainText.shortened(String.valueOf(e.getMessage()), 160).replaceFirst("\\.$", "");
      throw source.error(line, "the XML is malformed (" + cause + ")");
    }
  }

  /** Removes the first such part but keeps its line ends, so that line numbers hold. */
  private static String blankOut(String text, String opening, Pattern part) {
    int start = text.indexOf(opening);
    Matcher match = part.matcher(text).region(Math.max(0, start), text.length());
    return match.lookingAt()
        ? text.substring(0, start)
            + match.group().replaceAll("[^\\n]", "")
            + text.substring(match.end())
        : text;
  }

  private static SAXParser newParser() {
    try {
      SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
      factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      SAXParser parser = factory.newSAXParser();
      parser.setProperty("http://apache.org/xml/properties/locale", Locale.ROOT);
      return parser;
    } catch (ParserConfigurationException | SAXException e) {
      throw new IllegalStateException("the JDK's XML parser lacks a safety feature", e);
    }
  }

  @Override
  public void setDocumentLocator(Locator locator) {
    this.locator = locator;
  }

  @Override
  public void startElement(String uri, String localName, String name, Attributes attributes)
      throws SAXException {
    Map<String, String> values = new HashMap<>();
    for (int i = 0; i < attributes.getLength(); i++) {
      values.put(
          attributes.getQName(i).toLowerCase(Locale.ROOT),
          HtmlEntities.decode(attributes.getValue(i)));
    }
    open.push(new Open(locator.getLineNumber(), values, new ArrayList<>(), new StringBuilder()));
    if (open.size() > MAX_DEPTH) {
      throw new SAXParseException("too deep", locator);
    }
  }

  @Override
  public void characters(char[] text, int start, int length) {
    open.element().text().append(text, start, length);
  }

  @Override
  public void endElement(String uri, String localName, String name) {
    Open closed = open.pop();
    List<XmlElement> siblings = open.isEmpty() ? roots : open.element().children();
    siblings.add(
        new XmlElement(
            name.toLowerCase(Locale.ROOT),
            closed.line(),
            closed.attributes(),
            closed.children(),
            HtmlEntities.decode(closed.text().toString())));
  }
}
