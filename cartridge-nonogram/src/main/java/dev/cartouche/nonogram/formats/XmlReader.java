package dev.cartouche.nonogram.formats;

import dev.cartouche.nonogram.rules.Clues;
import dev.cartouche.nonogram.rules.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Jan Wolter's webpbn XML: one puzzle, or a set of them. */
final class XmlReader {
  private static final Pattern IMAGE_ROW = Pattern.compile("\\|([^|]*+)\\|");

  private final Source source;
  private final XmlElement puzzle;
  private final Inks inks;

  private XmlReader(Source source, XmlElement puzzle) {
    this.source = source;
    this.puzzle = puzzle;
    inks = new Inks(source);
  }

  static PuzzleFile open(Source source) throws PuzzleFileException {
    XmlElement root = XmlParser.parse(source);
    List<XmlElement> puzzles = root.name().equals("puzzle") ? List.of(root) : root.all("puzzle");
    if (puzzles.isEmpty()) {
      throw source.unknown(root.line(), "its XML has no <puzzle>");
    }
    return new PuzzleFile(
        source.name(),
        title(root),
        puzzles.stream()
            .<PuzzleFile.Part>map(
                puzzle -> () -> new Draft(title(puzzle), new XmlReader(source, puzzle).clues()))
            .toList());
  }

  private static String title(XmlElement titled) {
    return titled.all("title").stream().map(XmlElement::text).findFirst().orElse("");
  }

  private Clues clues() throws PuzzleFileException {
    String type = puzzle.attribute("type", "grid");
    if (type.equalsIgnoreCase("triddler")) {
      throw source.triangular(puzzle.line());
    }
    if (!type.equalsIgnoreCase("grid")) {
      throw source.error(
          puzzle.line(), "a puzzle of type " + PlainText.quoted(type) + " cannot be played");
    }
    Optional<XmlElement> rows = child("clues", "rows", "");
    Optional<XmlElement> columns = child("clues", "columns", "");
    if (rows.isPresent() && columns.isPresent()) {
      declareColors("name", "black");
      return inks.clues(lines(rows.get(), "height"), lines(columns.get(), "width"));
    }
    Optional<XmlElement> image =
        child("solution", "goal", "goal").flatMap(goal -> goal.all("image").stream().findFirst());
    if (image.isEmpty()) {
      throw source.error(
          puzzle.line(),
          "the puzzle has no clues for its "
              + (rows.isEmpty() ? "rows" : "columns")
              + ", and no goal image");
    }
    declareColors("char", "X");
    return cluesOfImage(image.get());
  }

  /** Clues call a colour by its name, and an image by its character. Black need not be declared. */
  private void declareColors(String attribute, String black) {
    inks.declare(black, "black");
    puzzle
        .all("color")
        .forEach(color -> inks.declare(color.attribute(attribute, ""), color.text()));
  }

  private Optional<XmlElement> child(String name, String type, String defaultType) {
    return puzzle.all(name).stream()
        .filter(child -> child.attribute("type", defaultType).equalsIgnoreCase(type))
        .findFirst();
  }

  private List<List<Run>> lines(XmlElement clues, String dimension) throws PuzzleFileException {
    List<XmlElement> lines = clues.all("line");
    source.size(clues.line(), dimension, String.valueOf(lines.size()));
    var result = new ArrayList<List<Run>>();
    for (XmlElement line : lines) {
      result.add(runs(line));
    }
    return result;
  }

  private List<Run> runs(XmlElement line) throws PuzzleFileException {
    if (!line.text().isBlank()) {
      throw source.error(line.line(), "each run of a <line> must be in a <count>");
    }
    var runs = new ArrayList<Run>();
    List<XmlElement> counts = line.all("count");
    for (XmlElement count : counts) {
      int run = source.run(count.line(), count.text().strip());
      if (run > 0) {
        String color = count.attribute("color", puzzle.attribute("defaultcolor", "black"));
        runs.add(new Run(run, inks.use(count.line(), color)));
      } else if (counts.size() > 1) {
        throw source.error(
            count.line(), "this puzzle has blotted (hidden) clue numbers, which cannot be played");
      }
    }
    return runs;
  }

  /** An image has each row between two bars, and a colour's character for each cell. */
  private Clues cluesOfImage(XmlElement image) throws PuzzleFileException {
    String background =
        puzzle.all("color").stream()
            .filter(
                color ->
                    color
                        .attribute("name", "")
                        .equals(puzzle.attribute("backgroundcolor", "white")))
            .map(color -> color.attribute("char", "."))
            .filter(character -> character.length() == 1)
            .findFirst()
            .orElse(".");
    List<String> rows =
        IMAGE_ROW
            .matcher(image.text())
            .results()
            .map(row -> row.group(1).replaceAll(background.equals(" ") ? "[\\t\\n]" : "\\s", ""))
            .toList();
    source.size(image.line(), "height", String.valueOf(rows.size()));
    int width = source.size(image.line(), "width", String.valueOf(rows.get(0).length()));
    for (String row : rows) {
      if (row.length() != width) {
        throw source.error(image.line(), "the rows of the goal image differ in length");
      }
    }
    return inks.clues(image.line(), width, String.join("", rows), background.charAt(0));
  }
}
