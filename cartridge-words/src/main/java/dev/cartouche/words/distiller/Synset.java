package dev.cartouche.words.distiller;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/**
 * One meaning in WordNet, with the words that have it.
 *
 * @param id the letter of its part of speech (n, v, a or r), then its offset in that data file
 * @param category the number of its lexicographer file
 * @param lemmas its words, in their own letter case
 * @param definition the gloss without its examples
 */
record Synset(String id, int category, List<String> lemmas, List<Link> links, String definition) {
  /**
   * A pointer to another synset.
   *
   * @param from the lemma it starts at, counting from 1, or 0 for all of them
   * @param to the lemma it ends at, likewise
   */
  record Link(String symbol, String target, int from, int to) {}

  static Synset parse(char partOfSpeech, String line) {
    int bar = line.indexOf('|');
    StringTokenizer fields = new StringTokenizer(line.substring(0, bar));
    String id = partOfSpeech + fields.nextToken();
    int category = Integer.parseInt(fields.nextToken());
    fields.nextToken();
    List<String> lemmas = new ArrayList<>();
    for (int left = Integer.parseInt(fields.nextToken(), 16); left > 0; left--) {
      lemmas.add(before("(", fields.nextToken()));
      fields.nextToken();
    }
    List<Link> links = new ArrayList<>();
    for (int left = Integer.parseInt(fields.nextToken()); left > 0; left--) {
      String symbol = fields.nextToken();
      String offset = fields.nextToken();
      String target = fields.nextToken().replace('s', 'a') + offset;
      int ends = Integer.parseInt(fields.nextToken(), 16);
      links.add(new Link(symbol, target, ends >> 8, ends & 0xff));
    }
    return new Synset(id, category, lemmas, links, before("\"", line.substring(bar + 1)).strip());
  }

  char partOfSpeech() {
    return id.charAt(0);
  }

  /** Whether it is an animal, a made thing, a part of the body or a food. */
  boolean isTangible() {
    return category == 5 || category == 6 || category == 8 || category == 13;
  }

  /** The links of one kind that hold for this word. */
  List<Link> links(String symbol, String word) {
    int position = lemmas.indexOf(word) + 1;
    List<Link> found = new ArrayList<>();
    for (Link link : links) {
      if (link.symbol().equals(symbol) && (link.from() == 0 || link.from() == position)) {
        found.add(link);
      }
    }
    return found;
  }

  private static String before(String mark, String text) {
    int end = text.indexOf(mark);
    return end < 0 ? text : text.substring(0, end);
  }
}
