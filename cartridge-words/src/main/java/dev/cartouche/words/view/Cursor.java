package dev.cartouche.words.view;

import dev.cartouche.kit.ui.Direction;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.words.rules.Rack;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Picks a tile by arrow keys or gamepad. It is hidden until one of them is used. */
final class Cursor {
  private final Round round;
  private boolean shown;
  private int spot;

  Cursor(Round round) {
    this.round = round;
    spot = round.run().rack().size();
  }

  void hide() {
    shown = false;
  }

  /** Goes to the nearest tile in a direction. Left and right go round all of them in order. */
  void step(Direction way) {
    if (!reveal()) {
      return;
    }
    Rack rack = round.run().rack();
    PlayLayout layout = round.board.layout();
    int from = rack.spotOf(tile());
    if (way.dx() != 0) {
      List<Integer> taken = rack.spots().stream().sorted().toList();
      spot = taken.get(Math.floorMod(taken.indexOf(from) + way.dx(), taken.size()));
      return;
    }
    Rect here = layout.spot(from);
    spot =
        rack.spots().stream()
            .filter(other -> way.dy() * (layout.spot(other).centerY() - here.centerY()) > 1)
            .min(
                Comparator.comparingDouble(
                    other -> layout.distance(other, here.centerX(), here.centerY())))
            .orElse(from);
  }

  /** Taps the tile, and then stays in the pool, where the next one will be wanted. */
  void press() {
    if (!reveal()) {
      return;
    }
    int level = round.run().level();
    int tile = tile();
    spot = round.run().rack().spotOf(tile);
    round.tap(tile);
    Rack rack = round.run().rack();
    if (round.run().level() != level) {
      spot = rack.size();
    } else if (!rack.isPlaced(tile)) {
      spot = rack.spotOf(tile);
    }
  }

  void draw(Ui ui, Palette palette) {
    if (shown) {
      Rect ring = round.board.home(tile());
      double width = Math.max(3, 0.045 * ring.width());
      double radius = 0.13 * ring.width() + width;
      ui.canvas().border(ring.inset(-width - 1.5), radius + 1.5, width + 3, palette.slot());
      ui.canvas().border(ring.inset(-width), radius, width, palette.cursor());
      ui.region(Region.label("cursor", "Cursor", ring).value("tile-" + tile()));
    }
  }

  /** Shows it, and returns whether it was showing already. */
  private boolean reveal() {
    boolean was = shown;
    shown = true;
    return was;
  }

  /** The tile on its spot or, once that has gone, the nearest in the same part of the table. */
  private int tile() {
    Rack rack = round.run().rack();
    return IntStream.range(0, rack.size())
        .boxed()
        .min(
            Comparator.<Integer, Boolean>comparing(tile -> rack.isPlaced(tile) != rack.isSlot(spot))
                .thenComparingInt(tile -> Math.abs(4 * (rack.spotOf(tile) - spot) - 1)))
        .orElseThrow();
  }
}
