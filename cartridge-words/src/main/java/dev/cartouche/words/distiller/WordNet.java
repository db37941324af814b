package dev.cartouche.words.distiller;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** WordNet 3.1, read from its database files on the class path. */
final class WordNet {
  /**
   * One meaning of a word.
   *
   * @param rank its place among the word's senses in that part of speech, from 1
   * @param count how often it was met in WordNet's tagged texts
   */
  record Sense(Synset synset, int rank, int count) {}

  private static final String FOLDER = "/net/sf/extjwnl/data/wordnet/wn31/";
  private static final List<String> PARTS = List.of("noun", "verb", "adj", "adv");
  private static final String PART_LETTERS = "nvara";

  private final Map<Character, String> data = new HashMap<>();
  private final Map<String, Synset> parsed = new HashMap<>();
  private final Map<String, List<String>> senseLines = new HashMap<>();
  private final Map<String, List<String>> irregularBases = new HashMap<>();

  private WordNet() {}

  /** Reads the senses of the given words. */
  static WordNet read(Set<String> words) throws IOException {
    WordNet wordNet = new WordNet();
    for (String part : PARTS) {
      wordNet.data.put(PART_LETTERS.charAt(PARTS.indexOf(part)), text("data." + part));
      for (String line : text(part + ".exc").lines().toList()) {
        List<String> forms = List.of(line.strip().split(" "));
        wordNet
            .irregularBases
            .computeIfAbsent(forms.get(0), form -> new ArrayList<>())
            .addAll(forms.subList(1, forms.size()));
      }
    }
    for (String line : text("index.sense").lines().toList()) {
      String word = line.substring(0, line.indexOf('%'));
      if (words.contains(word)) {
        wordNet.senseLines.computeIfAbsent(word, key -> new ArrayList<>()).add(line);
      }
    }
    return wordNet;
  }

  /** Where the database is, which names its version. */
  static String location() throws IOException {
    return url("index.sense").toString();
  }

  /** The licence, which heads each data file as numbered lines. */
  static List<String> license() throws IOException {
    return text("data.adv")
        .lines()
        .takeWhile(line -> line.startsWith(" "))
        .map(line -> line.replaceFirst(" *\\d+", "").strip())
        .toList();
  }

  Set<String> words() {
    return senseLines.keySet();
  }

  /** The word's senses in every part of speech, those of names spelt like it included. */
  List<Sense> senses(String word) {
    List<Sense> senses = new ArrayList<>();
    for (String line : senseLines.getOrDefault(word, List.of())) {
      String[] fields = line.strip().split(" ", -1);
      char part = PART_LETTERS.charAt(line.charAt(word.length() + 1) - '1');
      senses.add(
          new Sense(
              synset(part + fields[1]), Integer.parseInt(fields[2]), Integer.parseInt(fields[3])));
    }
    return senses;
  }

  boolean has(String word, char partOfSpeech) {
    return senses(word).stream().anyMatch(sense -> sense.synset().partOfSpeech() == partOfSpeech);
  }

  /** The words of which this is an irregular form: "mouse" for "mice". */
  List<String> irregularBases(String form) {
    return irregularBases.getOrDefault(form, List.of());
  }

  /**
   * The labels of one kind on a word's sense: ";u" for usage, ";c" for subject, ";r" for region.
   */
  List<String> labels(String symbol, String word, Synset synset) {
    return synset.links(symbol, word).stream()
        .map(link -> synset(link.target()).lemmas().get(0))
        .toList();
  }

  Synset synset(String id) {
    return parsed.computeIfAbsent(id, this::parse);
  }

  private Synset parse(String id) {
    String file = Objects.requireNonNull(data.get(id.charAt(0)));
    int offset = Integer.parseInt(id.substring(1));
    return Synset.parse(id.charAt(0), file.substring(offset, file.indexOf('\n', offset)));
  }

  /** One character a byte, since a synset is found by its offset in bytes. */
  private static String text(String name) throws IOException {
    try (InputStream in = url(name).openStream()) {
      return new String(in.readAllBytes(), ISO_8859_1);
    }
  }

  private static URL url(String name) throws IOException {
    URL url = WordNet.class.getResource(FOLDER + name);
    if (url == null) {
      throw new IOException("WordNet's " + name + " is not on the class path.");
    }
    return url;
  }
}
