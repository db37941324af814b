package dev.cartouche.words.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * The tiles of one word, and where each lies. With n tiles, spots 0 to n - 1 are the slots and the
 * next n are the places in the pool.
 *
 * @param letters each tile's letter, in the order dealt
 * @param places each tile's place in the pool, from 0, which is kept for it while it is in a slot
 * @param slots each tile's slot, or -1 if it is in the pool
 */
public record Rack(String letters, List<Integer> places, List<Integer> slots) {
  private static final int IN_POOL = -1;

  public Rack {
    places = List.copyOf(places);
    slots = List.copyOf(slots);
  }

  /** Every tile in the pool, in this order. */
  public static Rack dealt(String letters) {
    int size = letters.length();
    return new Rack(
        letters, IntStream.range(0, size).boxed().toList(), Collections.nCopies(size, IN_POOL));
  }

  /** Whether these give each of so many tiles a place of its own, and no slot to two. */
  public static boolean isLayout(int size, List<Integer> places, List<Integer> slots) {
    return places.size() == size
        && slots.size() == size
        && areDistinctBelow(size, places)
        && areDistinctBelow(size, slots.stream().filter(slot -> slot != IN_POOL).toList());
  }

  public int size() {
    return letters.length();
  }

  public boolean isSlot(int spot) {
    return spot < size();
  }

  public int spotOf(int tile) {
    return isPlaced(tile) ? slots.get(tile) : size() + places.get(tile);
  }

  /** Each tile's spot. */
  public List<Integer> spots() {
    return IntStream.range(0, size()).mapToObj(this::spotOf).toList();
  }

  public boolean isPlaced(int tile) {
    return slots.get(tile) != IN_POOL;
  }

  public OptionalInt tileAt(int spot) {
    int tile = spots().indexOf(spot);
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
   * Puts a tile on a spot, swapping it with any tile there. A tile brought back to the pool never
   * sends another into the row: the two only trade places in the pool.
   */
  public Rack move(int tile, int spot) {
    List<Integer> newPlaces = new ArrayList<>(places);
    List<Integer> newSlots = new ArrayList<>(slots);
    if (!isSlot(spot)) {
      Collections.swap(newPlaces, tile, places.indexOf(spot - size()));
      newSlots.set(tile, IN_POOL);
    } else if (slots.contains(spot)) {
      int other = slots.indexOf(spot);
      Collections.swap(newSlots, tile, other);
      Collections.swap(newPlaces, tile, isPlaced(tile) ? tile : other);
    } else {
      newSlots.set(tile, spot);
    }
    return new Rack(letters, newPlaces, newSlots);
  }

  /** Sends a pool tile to the first free slot, or a placed tile back to where it came from. */
  public Rack tap(int tile) {
    if (isPlaced(tile)) {
      return move(tile, size() + places.get(tile));
    }
    return move(
        tile,
        IntStream.range(0, size()).filter(slot -> !slots.contains(slot)).findFirst().orElseThrow());
  }

  /** Every tile back in the pool. */
  public Rack cleared() {
    return new Rack(letters, places, Collections.nCopies(size(), IN_POOL));
  }

  /** Whether a slot holds the letter that a word has there. */
  public boolean agrees(String word, int slot) {
    return slots.contains(slot) && letters.charAt(slots.indexOf(slot)) == word.charAt(slot);
  }

  /** With a word's letter in a slot that lacks it, from the pool or else from a wrong slot. */
  Rack corrected(String word, int slot) {
    char letter = word.charAt(slot);
    IntStream misplaced = tilesFrom(0).filter(tile -> !agrees(word, spotOf(tile)));
    int tile =
        IntStream.concat(tilesFrom(size()), misplaced)
            .filter(other -> letters.charAt(other) == letter)
            .findFirst()
            .orElseThrow();
    return (slots.contains(slot) ? tap(slots.indexOf(slot)) : this).move(tile, slot);
  }

  /** The pool's tiles in a random order, on the places that they had. */
  Rack stirred(Random random) {
    int[] tiles = tilesFrom(size()).toArray();
    List<Integer> newPlaces = new ArrayList<>(places);
    for (int i = 1; i < tiles.length; i++) {
      Collections.swap(newPlaces, tiles[i], tiles[random.nextInt(i + 1)]);
    }
    return new Rack(letters, newPlaces, slots);
  }

  /** The tiles in the slots or in the pool, from left to right. */
  private IntStream tilesFrom(int firstSpot) {
    return IntStream.range(firstSpot, firstSpot + size())
        .map(spots()::indexOf)
        .filter(tile -> tile >= 0);
  }

  private String spell(IntStream tiles) {
    StringBuilder text = new StringBuilder();
    tiles.forEach(tile -> text.append(letters.charAt(tile)));
    return text.toString();
  }

  /** Whether the numbers differ, and each is from 0 up to but not including the limit. */
  public static boolean areDistinctBelow(int limit, List<Integer> numbers) {
    return numbers.stream().filter(n -> n >= 0 && n < limit).distinct().count() == numbers.size();
  }
}
