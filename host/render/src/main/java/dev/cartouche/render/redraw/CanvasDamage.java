package dev.cartouche.render.redraw;

import dev.cartouche.core.frame.Mark;
import dev.cartouche.render.gl.Area;
import dev.cartouche.render.gpu.PixelMapping;
import java.util.ArrayList;
import java.util.List;

/** The last 2D layer over a kept scene: where each mark lies, and which of them have changed. */
final class CanvasDamage {
  private List<Mark> marks = List.of();
  private List<Area> areas = List.of();

  void forget() {
    marks = List.of();
    areas = List.of();
  }

  /** Takes the next layer, and adds to {@code stale} wherever it can differ from the last. */
  void next(List<Mark> next, PixelMapping mapping, TileSet stale) {
    int shared = Math.min(marks.size(), next.size());
    // Marks that come and go in the middle must not put those after them out of step.
    int tail = 0;
    while (tail < shared
        && marks.get(marks.size() - 1 - tail).equals(next.get(next.size() - 1 - tail))) {
      tail++;
    }
    List<Area> nextAreas = new ArrayList<>(next.size());
    for (int i = 0; i < Math.max(marks.size(), next.size()) - tail; i++) {
      boolean was = i < marks.size() - tail;
      boolean is = i < next.size() - tail;
      if (was && is && marks.get(i).equals(next.get(i))) {
        nextAreas.add(areas.get(i));
        continue;
      }
      if (was) {
        stale.add(areas.get(i));
      }
      if (is) {
        nextAreas.add(MarkBounds.of(next.get(i), mapping));
        stale.add(nextAreas.get(i));
      }
    }
    nextAreas.addAll(areas.subList(areas.size() - tail, areas.size()));
    marks = next;
    areas = nextAreas;
  }

  /** The least part of an area that holds all the marking on it. */
  Area marked(Area area) {
    Area marked = Area.NONE;
    for (Area mark : areas) {
      marked = marked.union(mark.intersect(area));
    }
    return marked;
  }

  /** The marks that can reach some pixels, in order. */
  List<Mark> within(Area area) {
    List<Mark> found = new ArrayList<>();
    for (int i = 0; i < marks.size(); i++) {
      if (!areas.get(i).intersect(area).isEmpty()) {
        found.add(marks.get(i));
      }
    }
    return found;
  }
}
