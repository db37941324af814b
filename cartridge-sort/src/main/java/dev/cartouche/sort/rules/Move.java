package dev.cartouche.sort.rules;

/** The top ball of one tube goes to another. Tubes count from 0. */
public record Move(int from, int to) {
  @Override
  public String toString() {
    return from + ">" + to;
  }
}
