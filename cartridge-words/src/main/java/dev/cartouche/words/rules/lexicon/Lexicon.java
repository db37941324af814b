package dev.cartouche.words.rules.lexicon;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The game's dictionary, which the build distils into the jar. It is immutable. Every method takes
 * any letter case and ignores accents; every word it returns is in lower case.
 */
public final class Lexicon {
  private final WordList core;
  private final WordList extra;
  private final WordList blocked;
  private final List<Target> targets;

  private Lexicon(WordList core, WordList extra, WordList blocked, List<Target> targets) {
    this.core = core;
    this.extra = extra;
    this.blocked = blocked;
    this.targets = List.copyOf(targets);
  }

  /** Reads the dictionary afresh; keep the result. */
  public static Lexicon load() {
    List<Target> targets = new ArrayList<>();
    for (String line : lines("targets.tsv")) {
      int first = line.indexOf('\t');
      int last = line.lastIndexOf('\t');
      int commonness = Integer.parseInt(line, last + 1, line.length(), 10);
      targets.add(
          new Target(line.substring(0, first), line.substring(first + 1, last), commonness));
    }
    return new Lexicon(
        new WordList(lines("core.rows")),
        new WordList(lines("extra.rows")),
        new WordList(lines("blocked.rows")),
        targets);
  }

  /** Whether this is an English word, rude ones included: a player may spell what is never set. */
  public boolean accepts(String word) {
    String folded = Letters.fold(word);
    return core.contains(folded) || extra.contains(folded);
  }

  /** Every accepted word that uses exactly these letters, in alphabetical order. */
  public List<String> anagrams(String letters) {
    String folded = Letters.fold(letters);
    return Stream.concat(core.anagrams(folded).stream(), extra.anagrams(folded).stream())
        .sorted()
        .toList();
  }

  /** Whether this whole word is on the blocklist. No target is, and no word of a hint. */
  public boolean isBlocked(String word) {
    return blocked.contains(Letters.fold(word));
  }

  /**
   * Whether the letters are or contain a blocked word. This is the test for jumbled letters, where
   * the eye picks out any word; an innocent word such as "class" fails it too.
   */
  public boolean isOffensive(String letters) {
    return blocked.occursIn(Letters.fold(letters));
  }

  /** Whether the letters may be dealt in this order. Every target has such an order. */
  public boolean isFairScramble(String letters) {
    return !accepts(letters) && !isOffensive(letters);
  }

  /** The same, leaving aside the extra words: the rare and the modern ones. */
  public boolean isFairToCore(String letters) {
    return !core.contains(Letters.fold(letters)) && !isOffensive(letters);
  }

  /** Every target, in alphabetical order. */
  public List<Target> targets() {
    return targets.stream().sorted(Comparator.comparing(Target::word)).toList();
  }

  /** The target for a word, if it is one. */
  public Optional<Target> target(String word) {
    String folded = Letters.fold(word);
    return targets.stream().filter(target -> target.word().equals(folded)).findFirst();
  }

  private static List<String> lines(String resource) {
    try (InputStream in = Lexicon.class.getResourceAsStream(resource)) {
      if (in == null) {
        throw new IllegalStateException(
            "The dictionary file " + resource + " is missing; build the cartridge with Maven.");
      }
      // The files are ASCII, and this charset decodes by copying.
      return List.of(new String(in.readAllBytes(), ISO_8859_1).split("\n"));
    } catch (IOException e) {
      throw new UncheckedIOException("The dictionary file " + resource + " cannot be read.", e);
    }
  }
}
