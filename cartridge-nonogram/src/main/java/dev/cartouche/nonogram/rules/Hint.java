package dev.cartouche.nonogram.rules;

/**
 * One cell to change, and why.
 *
 * @param mistake whether the cell holds a wrong mark, rather than none
 * @param line the line through the cell that the reason is about
 * @param cell what the cell should be: filled or crossed
 * @param reason one sentence, which counts lines from 1
 */
public record Hint(boolean mistake, Line line, int row, int column, Cell cell, String reason) {
  static Hint at(boolean mistake, Line line, int position, Cell cell, String reason) {
    String sentence = Character.toUpperCase(reason.charAt(0)) + reason.substring(1) + ".";
    return new Hint(mistake, line, line.rowAt(position), line.columnAt(position), cell, sentence);
  }
}
