package dev.cartouche.nonogram.formats;

import dev.cartouche.nonogram.rules.Clues;
import dev.cartouche.nonogram.rules.Run;
import dev.cartouche.nonogram.rules.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Puzzles of one line each: the game ids and links of Simon Tatham's Pattern, and puzz.link
 * addresses. The clues are in the text itself, columns first; nothing is fetched.
 */
final class LinkReader {
  private static final Pattern TATHAM =
      Pattern.compile("(?:[^#]*pattern\\.html#)?([0-9]++)(?:x([0-9]++))?(:|#|%23)(\\S*+)");
  private static final Pattern PUZZ_LINK =
      Pattern.compile(
          "[^?\\s]*+\\?nonogram(?:_edit|_play)?/(?:[a-z][^/]*+/){0,2}([0-9]++)/([0-9]++)/(\\S*+)");

  /** A number in hexadecimal, or a letter for so many unused places. */
  private static final Pattern PLACES = Pattern.compile("([0-9a-f])|-([0-9a-f]{2})|([g-z])");

  private final Source source;
  private final int line;

  private LinkReader(Source source, int line) {
    this.source = source;
    this.line = line;
  }

  static boolean recognizes(List<TextLine> lines) {
    return lines.stream()
        .filter(TextLine::hasContent)
        .limit(1)
        .map(TextLine::text)
        // A .cwd may start with a number and a comment, which looks like a square's seed.
        .filter(text -> !text.matches("[0-9]++#.*"))
        .anyMatch(text -> TATHAM.matcher(text).matches() || PUZZ_LINK.matcher(text).matches());
  }

  static PuzzleFile open(Source source, List<TextLine> lines) throws PuzzleFileException {
    return new PuzzleFile(
        source.name(),
        "",
        lines.stream()
            .filter(TextLine::hasContent)
            .<PuzzleFile.Part>map(
                line ->
                    () -> new Draft("", new LinkReader(source, line.number()).read(line.text())))
            .toList());
  }

  private Clues read(String text) throws PuzzleFileException {
    Matcher id = TATHAM.matcher(text);
    if (id.matches()) {
      int width = source.size(line, "width", id.group(1));
      int height = id.group(2) == null ? width : source.size(line, "height", id.group(2));
      if (!id.group(3).equals(":")) {
        throw source.error(line, "this is a random seed, which holds no clues; use the game id");
      }
      return gameId(width, height, id.group(4));
    }
    Matcher address = PUZZ_LINK.matcher(text);
    if (address.matches()) {
      return address(
          source.size(line, "width", address.group(1)),
          source.size(line, "height", address.group(2)),
          address.group(3).replaceFirst("/$", ""));
    }
    throw source.error(line, PlainText.quoted(text) + " is not a game id or a puzz.link address");
  }

  /** Slashes divide the clues, and dots their runs. */
  private Clues gameId(int width, int height, String body) throws PuzzleFileException {
    if (body.contains(",")) {
      throw source.error(line, "this puzzle starts with cells given, which cannot be played");
    }
    String[] texts = body.split("/", -1);
    if (texts.length != width + height) {
      throw source.error(
          line, "the game id has " + texts.length + " clues instead of " + (width + height));
    }
    var lines = new ArrayList<TextLine>();
    for (String text : texts) {
      lines.add(new TextLine(line, text.replace('.', ' ')));
    }
    var reader = new ClueLines(source);
    return reader.inks.clues(
        reader.read(lines.subList(width, width + height), height), reader.read(lines, width));
  }

  /** Each line has places for as many runs as could fit it, listed from the grid outwards. */
  private Clues address(int width, int height, String body) throws PuzzleFileException {
    int perColumn = (height + 1) / 2;
    int perRow = (width + 1) / 2;
    int[] places = new int[width * perColumn + height * perRow];
    int filled = 0;
    Matcher next = PLACES.matcher(body);
    for (int at = 0; at < body.length(); at = next.end()) {
      if (filled >= places.length) {
        throw source.error(line, "the address has more clues than its size allows");
      }
      if (!next.region(at, body.length()).lookingAt()) {
        throw source.error(
            line, "the address has no clue at " + PlainText.quoted(body.substring(at)));
      }
      if (next.group(3) != null) {
        filled += next.group(3).charAt(0) - 'f';
      } else {
        places[filled++] = Integer.parseInt(next.group(next.group(1) == null ? 2 : 1), 16);
      }
    }
    var clues =
        new Clues(
            clues(places, width * perColumn, height, perRow),
            clues(places, 0, width, perColumn),
            List.of());
    // Some writers leave out the unused places at the end.
    if (filled < places.length && (filled <= width * perColumn || !Solver.isPlausible(clues))) {
      throw source.error(line, "the address is cut short: it ends before its last clue");
    }
    return clues;
  }

  private static List<List<Run>> clues(int[] places, int first, int count, int perLine) {
    var clues = new ArrayList<List<Run>>();
    for (int start = first; clues.size() < count; start += perLine) {
      var runs = new ArrayList<Run>();
      for (int place = start + perLine - 1; place >= start; place--) {
        if (places[place] > 0) {
          runs.add(new Run(places[place], 0));
        }
      }
      clues.add(runs);
    }
    return clues;
  }
}
