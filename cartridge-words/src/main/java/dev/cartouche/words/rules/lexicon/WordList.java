package dev.cartouche.words.rules.lexicon;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.TreeSet;

/**
 * A set of words of the letters a to z, searched in the form in which it is stored, so that loading
 * parses nothing. Row n holds the words of n letters, in order and end to end.
 */
public final class WordList {
  private final List<String> rows;

  WordList(List<String> rows) {
    this.rows = List.copyOf(rows);
  }

  public static WordList of(Collection<String> words) {
    List<StringBuilder> rows = new ArrayList<>();
    for (String word : new TreeSet<>(words)) {
      while (rows.size() <= word.length()) {
        rows.add(new StringBuilder());
      }
      rows.get(word.length()).append(word);
    }
    return new WordList(rows.stream().map(StringBuilder::toString).toList());
  }

  public List<String> rows() {
    return rows;
  }

  public boolean contains(String word) {
    return containsPart(word, 0, word.length());
  }

  /** Whether any of the words is somewhere in the text. */
  public boolean occursIn(String text) {
    for (int length = 1; length < rows.size(); length++) {
      for (int start = 0; start + length <= text.length(); start++) {
        if (containsPart(text, start, length)) {
          return true;
        }
      }
    }
    return false;
  }

  /** The words made of exactly these letters, in alphabetical order. */
  public List<String> anagrams(String letters) {
    if (!Letters.arePlain(letters)) {
      return List.of();
    }
    int length = letters.length();
    int[] stock = new int[26];
    for (int i = 0; i < length; i++) {
      stock[letters.charAt(i) - 'a']++;
    }
    String row = row(length);
    List<String> found = new ArrayList<>();
    for (int start = 0; start < row.length(); start += length) {
      int end = start;
      while (end < start + length && stock[row.charAt(end) - 'a'] > 0) {
        stock[row.charAt(end++) - 'a']--;
      }
      if (end == start + length) {
        found.add(row.substring(start, end));
      }
      while (end > start) {
        stock[row.charAt(--end) - 'a']++;
      }
    }
    return List.copyOf(found);
  }

  private boolean containsPart(String text, int start, int length) {
    String row = row(length);
    int low = 0;
    int high = row.isEmpty() ? 0 : row.length() / length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      int order = 0;
      for (int i = 0; i < length && order == 0; i++) {
        order = row.charAt(middle * length + i) - text.charAt(start + i);
      }
      if (order == 0) {
        return true;
      } else if (order < 0) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return false;
  }

  private String row(int length) {
    return length < rows.size() ? rows.get(length) : "";
  }
}
