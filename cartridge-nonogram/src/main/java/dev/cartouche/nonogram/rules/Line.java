package dev.cartouche.nonogram.rules;

/** A row or a column, counted from 0. */
public record Line(boolean isRow, int index) {
  public static Line row(int index) {
    return new Line(true, index);
  }

  public static Line column(int index) {
    return new Line(false, index);
  }

  /** The row of the cell that lies {@code position} cells along this line. */
  public int rowAt(int position) {
    return isRow ? index : position;
  }

  /** The column of the cell that lies {@code position} cells along this line. */
  public int columnAt(int position) {
    return isRow ? position : index;
  }

  /** The line as a person counts it: "row 1" is the top one. */
  public String spoken() {
    return (isRow ? "row " : "column ") + (index + 1);
  }
}
