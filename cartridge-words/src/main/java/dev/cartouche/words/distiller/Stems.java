package dev.cartouche.words.distiller;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** English word endings, by spelling alone. Where it errs, it sees kinship that is not there. */
final class Stems {
  private static final List<String> INFLECTIONS = List.of("s", "es", "ed", "ing");
  private static final List<String> ENDINGS =
      List.of(
          "s", "es", "ed", "ing", "er", "ers", "est", "or", "ly", "y", "ness", "ful", "less", "ish",
          "al", "ous", "ity", "ion", "able", "en", "ment", "age", "ance", "ery", "ist", "ive");
  private static final Set<String> GRAMMAR =
      Set.of("the", "and", "for", "not", "are", "has", "its", "that", "with", "ion");

  private Stems() {}

  /** The spellings that a word's plural, past and present participle could have. */
  static List<String> inflections(String base) {
    String cut = base.substring(0, base.length() - 1);
    char last = base.charAt(base.length() - 1);
    List<String> forms = new ArrayList<>();
    for (String ending : INFLECTIONS) {
      forms.add(base + ending);
      forms.add(base + last + ending);
      if (last == 'e' || last == 'y') {
        forms.add(cut + (last == 'y' ? "i" : "") + ending);
      }
    }
    return forms;
  }

  /** Whether a form could as well be the inflection of a word that is not one of these. */
  static boolean mayComeFromAnother(String form, Set<String> bases, Scowl scowl) {
    return INFLECTIONS.stream()
        .flatMap(ending -> without(ending, form).stream())
        .anyMatch(base -> !bases.contains(base) && scowl.size(base) <= 35);
  }

  /** What the word could be before this ending was added; nothing if it ends otherwise. */
  static List<String> without(String ending, String word) {
    int end = word.length() - ending.length();
    if (end < 2 || !word.endsWith(ending)) {
      return List.of();
    }
    String rest = word.substring(0, end);
    List<String> bases = new ArrayList<>(List.of(rest));
    if ("aeiouy".indexOf(ending.charAt(0)) >= 0) {
      bases.add(rest + "e");
      if (rest.charAt(end - 1) == rest.charAt(end - 2)) {
        bases.add(rest.substring(0, end - 1));
      }
    }
    if (rest.endsWith("i")) {
      bases.add(rest.substring(0, end - 1) + "y");
    }
    if (rest.endsWith("y") && ending.equals("ing")) {
      bases.add(rest.substring(0, end - 1) + "ie");
    }
    return bases;
  }

  /** Whether reading {@code other} in a hint would show the player part of {@code word}. */
  static boolean givesAway(String other, String word) {
    if (other.contains(word)) {
      return true;
    }
    if (other.length() < 3 || GRAMMAR.contains(other)) {
      return false;
    }
    if (other.regionMatches(0, word, 0, 4) || shareFiveLetters(other, word)) {
      return true;
    }
    List<String> stems = stems(word);
    for (String stem : stems(other)) {
      if (stems.contains(stem) || holds(word, stem)) {
        return true;
      }
    }
    return stems.stream().anyMatch(stem -> holds(other, stem));
  }

  private static boolean holds(String word, String stem) {
    return stem.length() > 3 ? word.contains(stem) : word.startsWith(stem) || word.endsWith(stem);
  }

  /** The last five do not count, since they are so often only an ending. */
  private static boolean shareFiveLetters(String other, String word) {
    for (int start = 0; start + 5 < word.length(); start++) {
      if (other.contains(word.substring(start, start + 5))) {
        return true;
      }
    }
    return false;
  }

  private static List<String> stems(String word) {
    List<String> stems = new ArrayList<>(List.of(word));
    ENDINGS.forEach(ending -> stems.addAll(without(ending, word)));
    stems.removeIf(stem -> stem.length() < 3);
    return stems;
  }
}
