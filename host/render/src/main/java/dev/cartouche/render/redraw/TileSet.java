package dev.cartouche.render.redraw;

import dev.cartouche.render.gl.Area;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Any part of a window, to the nearest tile. */
final class TileSet {
  private static final int TILE = 8;

  private final Area whole;

  /** One more than there are columns, so that no run of tiles goes on into the next row. */
  private final int stride;

  private final BitSet tiles = new BitSet();
  private Area bounds = Area.NONE;

  /** Starts with none of a window. */
  TileSet(Area whole) {
    this.whole = whole;
    stride = tilesTo(whole.right()) + 1;
  }

  static TileSet all(Area whole) {
    TileSet all = new TileSet(whole);
    all.add(whole);
    return all;
  }

  void add(Area area) {
    Area part = area.intersect(whole);
    if (!part.isEmpty()) {
      int left = part.left() / TILE;
      int right = tilesTo(part.right());
      int top = tilesTo(part.top());
      for (int row = part.bottom() / TILE; row < top; row++) {
        tiles.set(row * stride + left, row * stride + right);
      }
      bounds = bounds.union(pixels(left, part.bottom() / TILE, right, top));
    }
  }

  boolean isEmpty() {
    return tiles.isEmpty();
  }

  boolean isAll() {
    return tiles.cardinality() == (stride - 1) * tilesTo(whole.top());
  }

  Area bounds() {
    return bounds;
  }

  boolean covers(Area area) {
    for (int row = area.bottom() / TILE; row < tilesTo(area.top()); row++) {
      if (tiles.nextClearBit(row * stride + area.left() / TILE)
          < row * stride + tilesTo(area.right())) {
        return false;
      }
    }
    return true;
  }

  boolean touches(Area area) {
    Area part = area.intersect(bounds);
    for (int row = part.bottom() / TILE; row < tilesTo(part.top()); row++) {
      int next = tiles.nextSetBit(row * stride + part.left() / TILE);
      if (next >= 0 && next < row * stride + tilesTo(part.right())) {
        return true;
      }
    }
    return false;
  }

  /** Rectangles that do not overlap, and together are exactly these pixels. */
  List<Area> areas() {
    List<Area> areas = new ArrayList<>();
    BitSet left = (BitSet) tiles.clone();
    for (int start = left.nextSetBit(0); start >= 0; start = left.nextSetBit(start)) {
      int width = left.nextClearBit(start) - start;
      int at = start;
      for (; left.nextClearBit(at) >= at + width; at += stride) {
        left.clear(at, at + width);
      }
      areas.add(pixels(start % stride, start / stride, start % stride + width, at / stride));
    }
    return areas;
  }

  /** A few rectangles that hold it all, for work that reaches a margin past each. */
  List<Area> clusters(int margin) {
    List<Area> clusters = new ArrayList<>();
    for (Area area : areas()) {
      Area joined = area;
      for (int i = clusters.size() - 1; i >= 0; i--) {
        Area other = clusters.get(i);
        Area both = joined.union(other);
        if (both.grown(margin).size() <= joined.grown(margin).size() + other.grown(margin).size()) {
          joined = both;
          clusters.remove(i);
          // Having grown, it may be worth joining to one that was passed over.
          i = clusters.size();
        }
      }
      clusters.add(joined);
    }
    return clusters;
  }

  private Area pixels(int left, int bottom, int right, int top) {
    return new Area(left * TILE, bottom * TILE, right * TILE, top * TILE).intersect(whole);
  }

  private static int tilesTo(int pixel) {
    return (pixel + TILE - 1) / TILE;
  }
}
