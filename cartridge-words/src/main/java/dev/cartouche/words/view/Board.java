package dev.cartouche.words.view;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.kit.motion.Shake;
import dev.cartouche.kit.motion.Tween;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.Scene;
import dev.cartouche.words.rules.Rack;
import dev.cartouche.words.rules.Run;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The slots and tiles as they are seen. It follows the rules' rack, and decides nothing. */
final class Board {
  private static final int DEAL_TICKS = 3;
  private static final int AFTER_CHEER_TICKS = 16;
  private static final double BLUSH_SECONDS = 0.9;

  private final Table table;
  private final Shake shake = new Shake();
  private final Tween blush = new Tween(0);
  private Rack rack;
  private PlayLayout layout;
  private Markings markings;
  private List<Sprite> sprites = List.of();
  private @Nullable Cheer cheer;

  Board(Table table, Rack rack) {
    this.table = table;
    this.rack = rack;
    arrange();
    deal(0);
  }

  PlayLayout layout() {
    return layout;
  }

  void resized() {
    arrange();
    for (int tile = 0; tile < sprites.size(); tile++) {
      sprites.get(tile).jumpTo(home(tile));
    }
    if (cheer != null) {
      cheer.resized(table.frames());
    }
  }

  /** The same tiles have moved. */
  void follow(Rack moved) {
    rack = moved;
    blush.set(0);
    hurry();
  }

  /** The player is busy, so whatever is playing out should be quick about it. */
  void hurry() {
    sprites.forEach(Sprite::hurry);
    if (cheer != null) {
      cheer.hurry();
    }
  }

  /** Sends the row off in style, and deals the next word. */
  void celebrate(Rack next) {
    cheer = new Cheer(rack, sprites, layout);
    rack = next;
    arrange();
    deal(AFTER_CHEER_TICKS);
  }

  /** Sends the last row off, and deals no more. */
  void finish() {
    cheer = new Cheer(rack, sprites, layout);
    sprites = List.of();
  }

  /** Deals the next word in place of one that was given up. */
  void replace(Rack next) {
    cheer = null;
    rack = next;
    blush.set(0);
    arrange();
    deal(DEAL_TICKS);
  }

  void refuse() {
    blush.set(1);
    blush.to(0, BLUSH_SECONDS, Ease::in);
    if (!table.calm()) {
      shake.jolt(16 * table.frames().scale());
    }
  }

  /** Rocks the tiles in the pool, as a shuffle does. */
  void rattle() {
    for (int tile = 0; tile < rack.size(); tile++) {
      if (!rack.isPlaced(tile) && !table.calm()) {
        sprites.get(tile).wobble(tile % 2 == 0 ? 9 : -9);
      }
    }
  }

  void tick(Optional<Hand.Grip> grip) {
    shake.tick();
    blush.tick();
    for (int tile = 0; tile < sprites.size(); tile++) {
      boolean held = grip.isPresent() && grip.get().tile() == tile;
      sprites.get(tile).tick(held ? carried(grip.get()) : home(tile), held, table.calm());
    }
    if (cheer != null) {
      cheer.tick();
      cheer = cheer.isOver() ? null : cheer;
    }
  }

  /** Draws the slots and the pool's places, with no tiles on them. */
  void drawBare(Scene scene, boolean withRule) {
    for (int spot = 0; spot < rack.size(); spot++) {
      table.slot(scene, layout.spot(spot), cheer == null ? 1 : cheer.cleared());
      table.place(scene, layout.spot(rack.size() + spot));
    }
    markings.draw(scene, table.palette(), withRule);
  }

  void drawTiles(Scene scene, Optional<Hand.Grip> grip, Rect score) {
    Palette palette = table.palette();
    grip.ifPresent(
        held ->
            landing(held)
                .ifPresent(
                    spot ->
                        table.halo(
                            scene,
                            layout.spot(spot),
                            palette.glow(),
                            rack.isSlot(spot) ? 1 : 0.35)));
    for (int tile = 0; tile < sprites.size(); tile++) {
      double wrong = rack.isPlaced(tile) ? blush.value() : 0;
      Pose pose = sprites.get(tile).pose(rack.isPlaced(tile) ? shake.x() : 0);
      table.halo(scene, home(tile), palette.alarm(), wrong);
      table.tile(
          scene, tile, rack.letters().charAt(tile), pose, palette.alarm().alpha(0.3 * wrong));
    }
    if (cheer != null) {
      cheer.draw(scene, table, score, table.calm());
    }
  }

  /** Prints each revealed letter in its slot, where it shows whenever no tile covers it. */
  void drawRevealed(Scene scene, Run run) {
    for (int slot : run.revealed()) {
      table.engrave(scene, layout.spot(slot), run.target().word().charAt(slot));
      if (rack.agrees(run.target().word(), slot) && blush.value() == 0) {
        table.halo(scene, layout.spot(slot), table.palette().glow(), 0.7);
      }
    }
  }

  /** Names every slot and tile where the rules have it, wherever it is seen. */
  void declare(Ui ui, Run run) {
    for (int slot = 0; slot < rack.size(); slot++) {
      OptionalInt tile = rack.tileAt(slot);
      String shown =
          run.revealed().contains(slot)
              ? ", revealed as " + Wording.capital(run.target().word().charAt(slot))
              : "";
      ui.region(
          Region.piece("slot-" + slot, "Slot " + (slot + 1) + shown, layout.spot(slot))
              .value(tile.isPresent() ? letter(tile.getAsInt()) : ""));
    }
    for (int tile = 0; tile < rack.size(); tile++) {
      ui.region(Region.piece("tile-" + tile, letter(tile), home(tile)));
    }
  }

  /** The tile at a place in the window. The gaps between tiles count, for a hasty finger. */
  OptionalInt tileAt(double x, double y) {
    return IntStream.range(0, rack.size())
        .filter(tile -> reach(home(tile)).contains(x, y))
        .findFirst();
  }

  Rect home(int tile) {
    return layout.spot(rack.spotOf(tile));
  }

  /** Where a dragged tile would land if it were let go now. */
  OptionalInt landing(Hand.Grip grip) {
    return grip.dragged() ? layout.spotNear(grip.x(), grip.y()) : OptionalInt.empty();
  }

  /** The slots of a long word are narrow on a phone, so they reach further up and down. */
  private static Rect reach(Rect spot) {
    double side = 1.11 * spot.width();
    return Rect.around(spot.centerX(), spot.centerY(), side, Math.max(side, Layout.TOUCH));
  }

  /** Under the pointer, but drawn towards a slot nearby and to its size, as if by a magnet. */
  private Rect carried(Hand.Grip grip) {
    Rect home = home(grip.tile());
    if (!grip.dragged()) {
      return home;
    }
    OptionalInt landing = landing(grip);
    Rect near = landing.isPresent() ? layout.spot(landing.getAsInt()) : home;
    double pull = landing.isPresent() && rack.isSlot(landing.getAsInt()) ? 0.25 : 0;
    Rect felt = layout.board().inset(0.4 * near.width());
    double x = Math.max(felt.x(), Math.min(grip.x(), felt.right()));
    double y = Math.max(felt.y(), Math.min(grip.y(), felt.bottom()));
    return Rect.around(
        Ease.mix(x, near.centerX(), pull),
        Ease.mix(y, near.centerY(), pull),
        near.width(),
        near.width());
  }

  private String letter(int tile) {
    return Wording.capital(rack.letters().charAt(tile));
  }

  private void arrange() {
    layout = PlayLayout.of(table.frames(), rack.size());
    markings = Markings.of(layout, table.frames().scale());
  }

  private void deal(int waitTicks) {
    sprites = Stream.generate(Sprite::new).limit(rack.size()).toList();
    for (int tile = 0; tile < rack.size(); tile++) {
      if (waitTicks == 0 || table.calm()) {
        sprites.get(tile).jumpTo(home(tile));
      } else {
        sprites.get(tile).dealTo(home(tile), waitTicks + DEAL_TICKS * tile);
      }
    }
  }
}
