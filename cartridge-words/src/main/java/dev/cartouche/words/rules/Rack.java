package dev.cartouche.words.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * The tiles of one word, and where each lies. With n tiles, spots 0 to n - 1 are the slots and the
 * next n are the places in the pool.
 *
 * @param letters each tile's letter, in the order dealt
 * @param spots each tile's spot
 */
public record Rack(String letters, List<Integer> spots) {
  public Rack {
    spots = List.copyOf(spots);
    if (!isLayout(letters.length(), spots)) {
      throw new IllegalArgumentException("The tiles " + letters + " cannot lie at " + spots);
    }
  }

  /** Every tile in the pool, in this order. */
  public static Rack dealt(String letters) {
    int size = letters.length();
    return new Rack(letters, IntStream.range(size, 2 * size).boxed().toList());
  }

  /** Whether these give each of so many tiles a spot of its own. */
  public static boolean isLayout(int size, List<Integer> spots) {
    return spots.size() == size
        && spots.stream().filter(spot -> spot >= 0 && spot < 2 * size).distinct().count() == size;
  }

  public int size() {
    return letters.length();
  }

  public boolean isSlot(int spot) {
    return spot < size();
  }

  public int spotOf(int tile) {
    return spots.get(tile);
  }

  public boolean isPlaced(int tile) {
    return isSlot(spotOf(tile));
  }

  public OptionalInt tileAt(int spot) {
    int tile = spots.indexOf(spot);
    return tile < 0 ? OptionalInt.empty() : OptionalInt.of(tile);
  }

  /** The letters in the slots, without the gaps. */
  public String row() {
    return spell(tilesFrom(0));
  }

  /** The letters in the pool, without the gaps. */
  public String pool() {
    return spell(tilesFrom(size()));
  }

  public int emptySlots() {
    return size() - row().length();
  }

  /** The first tile in the pool with this letter. */
  public OptionalInt inPool(char letter) {
    return tilesFrom(size()).filter(tile -> letters.charAt(tile) == letter).findFirst();
  }

  /** The placed tile furthest along the row. */
  public OptionalInt lastPlaced() {
    return tilesFrom(0).reduce((earlier, later) -> later);
  }

  /**
   * Puts a tile on a spot, swapping it with any tile there. A tile brought back to the pool only
   * pushes its neighbour aside, so that it never sends another into the row.
   */
  public Rack move(int tile, int spot) {
    List<Integer> moved = new ArrayList<>(spots);
    int vacated = isPlaced(tile) && !isSlot(spot) ? freePlaceNear(spot) : spotOf(tile);
    tileAt(spot).ifPresent(other -> moved.set(other, vacated));
    moved.set(tile, spot);
    return new Rack(letters, moved);
  }

  /** Sends a pool tile to the first free slot, or a placed tile back to the pool. */
  public Rack tap(int tile) {
    return move(
        tile, isPlaced(tile) ? freePlaceNear(size() + tile) : freeFrom(0).min().orElseThrow());
  }

  /** Every tile back in the pool. */
  public Rack cleared() {
    Rack rack = this;
    for (int tile : tilesFrom(0).toArray()) {
      rack = rack.tap(tile);
    }
    return rack;
  }

  /** The pool's tiles in a random order, on the places that they had. */
  Rack stirred(Random random) {
    List<Integer> tiles = tilesFrom(size()).boxed().toList();
    List<Integer> places = new ArrayList<>(tiles.stream().map(spots::get).toList());
    Collections.shuffle(places, random);
    List<Integer> moved = new ArrayList<>(spots);
    for (int i = 0; i < tiles.size(); i++) {
      moved.set(tiles.get(i), places.get(i));
    }
    return new Rack(letters, moved);
  }

  private int freePlaceNear(int spot) {
    return freeFrom(size())
        .boxed()
        .min(Comparator.comparingInt(place -> Math.abs(place - spot)))
        .orElseThrow();
  }

  private IntStream freeFrom(int first) {
    return IntStream.range(first, first + size()).filter(spot -> !spots.contains(spot));
  }

  private IntStream tilesFrom(int first) {
    return IntStream.range(first, first + size()).map(spots::indexOf).filter(tile -> tile >= 0);
  }

  private String spell(IntStream tiles) {
    StringBuilder text = new StringBuilder();
    tiles.forEach(tile -> text.append(letters.charAt(tile)));
    return text.toString();
  }
}
