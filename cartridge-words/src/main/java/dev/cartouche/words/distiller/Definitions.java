package dev.cartouche.words.distiller;

import dev.cartouche.words.rules.lexicon.WordList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Tidies a definition and judges whether it is fit to show as a hint. */
final class Definitions {
  private static final int SHORTEST = 20;
  private static final int LONGEST = 120;
  private static final Pattern WORD = Pattern.compile("[a-z]+");

  /** A capital means a name, and a quotation mark an example or a note on grammar. */
  private static final Pattern PLAIN = Pattern.compile("[a-z0-9 ,;()'-]+");

  /** Definitions that talk about the word, only point at another, or could fit anything. */
  private static final Pattern UNHELPFUL =
      Pattern.compile(
          String.join(
              "|",
              "\\b(terms?|words?|names?|expression) (for|of|used)\\b",
              "\\b(slang|informal|obsolete|archaic|intensifiers?|combining form|plural|genus|genera)\\b",
              "used (informally|especially|of|in combination)|followed by",
              "(relating|pertaining|related) to or|^(of or )?(relating|pertaining) to",
              "cardinal number|ordinal number|^being \\w+ more than|^coming next after",
              "^a (message|verbalization|color or pigment)|^the (quality|state|property|trait|condition) of being",
              "^\\((?!of |used )[a-z ]+\\)"));

  private static final Set<String> ODD_USAGE =
      Set.of("archaism", "slang", "trade_name", "trademark");

  private final Scowl scowl;
  private final WordNet wordNet;
  private final WordList blocked;

  Definitions(Scowl scowl, WordNet wordNet, WordList blocked) {
    this.scowl = scowl;
    this.wordNet = wordNet;
    this.blocked = blocked;
  }

  Optional<String> asHint(String word, Synset synset) {
    String hint = synset.definition().replaceFirst("[;:, ]+$", "");
    List<String> words = WORD.matcher(hint).results().map(MatchResult::group).toList();
    boolean fit =
        synset.partOfSpeech() != 'r'
            && hint.length() <= LONGEST
            && hint.length() >= SHORTEST
            && words.size() >= 4
            && !UNHELPFUL.matcher(hint).find()
            && wordNet.labels(";u", word, synset).stream().noneMatch(ODD_USAGE::contains)
            && PLAIN.matcher(hint).matches()
            && hint.replace("(", "").length() == hint.replace(")", "").length()
            && words.stream().noneMatch(blocked::contains)
            && words.stream().noneMatch(this::isRare)
            && !givesAway(words, word, synset);
    return fit ? Optional.of(hint) : Optional.empty();
  }

  private boolean isRare(String word) {
    return word.length() > 1 && scowl.size(word) > 50 && !scowl.isOtherSpelling(word);
  }

  private boolean givesAway(List<String> words, String word, Synset synset) {
    List<String> kin = kin(word, synset);
    for (String other : words) {
      List<String> forms = new ArrayList<>(wordNet.irregularBases(other));
      forms.add(other);
      for (String form : forms) {
        if (Stems.givesAway(form, word)
            || endInTheSameWord(form, word)
            || kin.stream().anyMatch(k -> k.equals(form) || Stems.inflections(k).contains(form))) {
          return true;
        }
      }
    }
    return false;
  }

  /** As "warship" and "battleship" do. */
  private boolean endInTheSameWord(String other, String word) {
    for (int start = 1; start + 4 <= word.length(); start++) {
      String tail = word.substring(start);
      if (other.endsWith(tail) && scowl.size(tail) <= 20) {
        return true;
      }
    }
    return false;
  }

  /** Other spellings, and relatives that spelling hides: "long" for "length". */
  private List<String> kin(String word, Synset synset) {
    List<String> kin = new ArrayList<>();
    synset.lemmas().stream().filter(scowl::isOtherSpelling).forEach(kin::add);
    for (String symbol : List.of("+", "\\", "=")) {
      for (Synset.Link link : synset.links(symbol, word)) {
        List<String> lemmas = wordNet.synset(link.target()).lemmas();
        kin.addAll(link.to() == 0 ? lemmas : List.of(lemmas.get(link.to() - 1)));
      }
    }
    kin.removeIf(other -> other.charAt(0) != word.charAt(0));
    return kin;
  }
}
