package dev.cartouche.words.distiller;

import dev.cartouche.words.rules.lexicon.WordList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Tidies a definition and judges whether it is fit to show as a hint. */
final class Definitions {
  private static final int LONGEST = 120;
  private static final Pattern WORD = Pattern.compile("[a-z]+");

  /** A capital means a name, and a quotation mark an example or a note on grammar. */
  private static final Pattern PLAIN = Pattern.compile("[a-z0-9 ,;()'-]+");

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
            && words.size() >= 3
            && PLAIN.matcher(hint).matches()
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
            || kin.stream().anyMatch(k -> k.equals(form) || Stems.inflections(k).contains(form))) {
          return true;
        }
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
