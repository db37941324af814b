package dev.cartouche.nonogram.formats;

import dev.cartouche.nonogram.rules.Board;
import dev.cartouche.nonogram.rules.Cell;
import dev.cartouche.nonogram.rules.Clues;
import dev.cartouche.nonogram.rules.Run;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The colours of one puzzle, known by whatever its file calls them. They are numbered as they are
 * first used, so read rows before columns: then the numbers follow the picture row by row.
 */
final class Inks {
  /** The key of a run that names no colour. */
  static final String DEFAULT = "";

  static final String TOO_MANY = "the puzzle has too many colours: the limit is " + Cell.MOST_INKS;

  /** Colours that files give by name. They also stand in, in this order, for any left unsaid. */
  private static final List<String> NAMES =
      List.of(
          "red",
          "blue",
          "green",
          "yellow",
          "purple",
          "orange",
          "cyan",
          "pink",
          "brown",
          "gray",
          "navy",
          "magenta",
          "darkgreen",
          "maroon",
          "tan",
          "black",
          "white");

  private static final List<Integer> NAMED =
      List.of(
          0xe02f35, 0x2f6fe0, 0x3fae49, 0xfbd42c, 0x8a45c9, 0xf58523, 0x45d0e0, 0xf9a3c3, 0x8a5630,
          0x8f949c, 0x1b2a78, 0xe030c0, 0x17602f, 0x7d1626, 0xdcbd8f, 0x000000, 0xffffff);

  private final Source source;
  private final Map<String, String> aliases = new HashMap<>();
  private final Map<String, Integer> declared = new HashMap<>(Map.of(DEFAULT, 0));
  private final List<String> used = new ArrayList<>();

  Inks(Source source) {
    this.source = source;
  }

  /** The colour is three or six hexadecimal digits or a name; any other text is passed over. */
  void declare(String key, String color) {
    String text = color.strip().toLowerCase(Locale.ROOT).replace("#", "").replace("grey", "gray");
    aliases.putIfAbsent(key, key);
    if (text.matches("[0-9a-f]{3}|[0-9a-f]{6}")) {
      declared.put(
          key,
          Integer.parseInt(text.length() == 3 ? text.replaceAll("[0-9a-f]", "$0$0") : text, 16));
    } else if (NAMES.contains(text)) {
      declared.put(key, NAMED.get(NAMES.indexOf(text)));
    }
  }

  /** Gives a colour a second key. */
  void alias(String other, String key) {
    aliases.put(other, key);
  }

  boolean isDeclared(String key) {
    return aliases.containsKey(key);
  }

  /** The number of the colour, which is new if this is its first use. */
  int use(int line, String key) throws PuzzleFileException {
    String own = aliases.getOrDefault(key, key);
    if (!used.contains(own)) {
      if (used.size() == Cell.MOST_INKS) {
        throw source.error(line, TOO_MANY);
      }
      used.add(own);
    }
    return used.indexOf(own);
  }

  Clues clues(List<List<Run>> rows, List<List<Run>> columns) {
    return new Clues(rows, columns, colors());
  }

  /** The clues of a picture that has a character a cell, row by row. */
  Clues clues(int line, int width, String picture, char blank) throws PuzzleFileException {
    Cell[] cells = new Cell[picture.length()];
    for (int i = 0; i < cells.length; i++) {
      cells[i] =
          picture.charAt(i) == blank
              ? Cell.CROSSED
              : Cell.filled(use(line, picture.substring(i, i + 1)));
    }
    return Clues.of(
        Board.of(width, cells.length / width, (row, column) -> cells[row * width + column]),
        colors());
  }

  /** Empty if only one is used. No two are the same, since a player must tell them apart. */
  private List<Integer> colors() {
    List<Integer> colors = new ArrayList<>();
    List<Integer> spare = new ArrayList<>(NAMED);
    used.forEach(key -> spare.remove(declared.get(key)));
    for (String key : used) {
      Integer rgb = declared.get(key);
      colors.add(rgb == null || colors.contains(rgb) ? spare.remove(0) : rgb);
    }
    return colors.size() > 1 ? colors : List.of();
  }
}
