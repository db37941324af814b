package dev.cartouche.nonogram.formats;

import java.util.List;
import java.util.regex.Pattern;

/** A line of a file without the space around it, numbered from 1. */
record TextLine(int number, String text) {
  private static final Pattern SEPARATORS = Pattern.compile("[\\s,;]+");

  boolean isBlank() {
    return text.isEmpty();
  }

  boolean isComment() {
    return text.startsWith("#");
  }

  boolean hasContent() {
    return !isBlank() && !isComment();
  }

  /** What stands between spaces, commas and semicolons, up to any comment. */
  List<String> words() {
    int comment = text.indexOf('#');
    return SEPARATORS
        .splitAsStream(comment < 0 ? text : text.substring(0, comment))
        .filter(word -> !word.isEmpty())
        .toList();
  }
}
