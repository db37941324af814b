package dev.cartouche.sort.rules;

import java.util.Arrays;

/** The positions that a search has met, numbered from 0, in flat arrays and an open hash table. */
final class Nodes {
  private static final int FIRST_ROOM = 1 << 10;

  private final int width;
  private char[] tubes;
  private int[] hashes = new int[FIRST_ROOM];
  private int[] parents = new int[FIRST_ROOM];
  private short[] depths = new short[FIRST_ROOM];

  /** A node's number plus one, or 0 where the slot is free. */
  private int[] slots = new int[2 * FIRST_ROOM];

  private int count;

  Nodes(int width) {
    this.width = width;
    tubes = new char[width * FIRST_ROOM];
  }

  int count() {
    return count;
  }

  int hash(int node) {
    return hashes[node];
  }

  int parent(int node) {
    return parents[node];
  }

  int depth(int node) {
    return depths[node];
  }

  void read(int node, char[] into) {
    System.arraycopy(tubes, node * width, into, 0, width);
  }

  /** Records a way to some sorted tubes and returns their node, or -1 if one as short is known. */
  int reach(char[] sorted, int hash, int parent, int depth) {
    if (count == hashes.length) {
      grow();
    }
    int mask = slots.length - 1;
    int slot = hash & mask;
    for (; slots[slot] != 0; slot = (slot + 1) & mask) {
      int node = slots[slot] - 1;
      if (hashes[node] == hash
          && Arrays.equals(tubes, node * width, (node + 1) * width, sorted, 0, width)) {
        return depths[node] <= depth ? -1 : link(node, parent, depth);
      }
    }
    System.arraycopy(sorted, 0, tubes, count * width, width);
    hashes[count] = hash;
    slots[slot] = ++count;
    return link(count - 1, parent, depth);
  }

  private int link(int node, int parent, int depth) {
    parents[node] = parent;
    depths[node] = (short) depth;
    return node;
  }

  private void grow() {
    int room = 2 * count;
    tubes = Arrays.copyOf(tubes, room * width);
    hashes = Arrays.copyOf(hashes, room);
    parents = Arrays.copyOf(parents, room);
    depths = Arrays.copyOf(depths, room);
    slots = new int[2 * room];
    int mask = slots.length - 1;
    for (int node = 0; node < count; node++) {
      int slot = hashes[node] & mask;
      while (slots[slot] != 0) {
        slot = (slot + 1) & mask;
      }
      slots[slot] = node + 1;
    }
  }
}
