package dev.cartouche.template;

import java.util.Random;

/**
 * The rules. Tiles count in reading order, and {@code dark} has a bit for each that is not gold.
 */
record Board(int level, int dark, int moves) {
  static final int SIDE = 4;
  static final int TILES = SIDE * SIDE;

  /** Made by playing moves on a finished board, so it can always be solved. */
  static Board deal(int level, long seed) {
    Random random = new Random(seed + level);
    Board board = new Board(level, 0, 0);
    while (board.moves <= Math.min(level, 8) || board.isWon()) {
      board = board.flip(random.nextInt(TILES));
    }
    return new Board(level, board.dark, 0);
  }

  /** Turns a tile and its neighbours over. */
  Board flip(int tile) {
    int turned = 0;
    for (int other = 0; other < TILES; other++) {
      int steps = Math.abs(other / SIDE - tile / SIDE) + Math.abs(other % SIDE - tile % SIDE);
      turned |= steps <= 1 ? 1 << other : 0;
    }
    return new Board(level, dark ^ turned, moves + 1);
  }

  boolean isGold(int tile) {
    return (dark & (1 << tile)) == 0;
  }

  boolean isWon() {
    return dark == 0;
  }
}
