package dev.cartouche.words.view;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.kit.motion.Ticks;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Scene;
import dev.cartouche.words.rules.Rack;
import java.util.List;

/**
 * The tiles of a solved word, which jump, spin and fly off to the score. They are only a picture:
 * the next word is already in play.
 */
final class Cheer {
  private static final double LANDING = 0.12;
  private static final double RIPPLE = 0.22;
  private static final double JUMP = 0.5;
  private static final double LEAVING = 1.0;
  private static final double FLIGHT = 0.3;
  private static final double END = LEAVING + RIPPLE / 2 + FLIGHT;

  private final Rack rack;
  private final List<Sprite> sprites;
  private PlayLayout layout;
  private double age;
  private double pace = 1;

  Cheer(Rack rack, List<Sprite> sprites, PlayLayout layout) {
    this.rack = rack;
    this.sprites = sprites;
    this.layout = layout;
  }

  void tick() {
    age += pace * Ticks.SECONDS;
    for (int tile = 0; tile < rack.size(); tile++) {
      sprites.get(tile).tick(layout.spot(rack.spotOf(tile)), false, true);
    }
  }

  void resized(Frames frames) {
    layout = PlayLayout.of(frames, rack.size());
  }

  /** Gets out of the way of a player who has started on the next word. */
  void hurry() {
    pace = 4;
  }

  boolean isOver() {
    return age >= END;
  }

  /** From 0 while it has the slots to itself to 1 when it has left them. */
  double cleared() {
    return Ease.smooth((age - LEAVING) / 0.22);
  }

  void draw(Scene scene, Table table, Rect score, boolean calm) {
    Color glow = table.palette().glow();
    for (int tile = 0; tile < rack.size(); tile++) {
      int slot = rack.spotOf(tile);
      double delay = RIPPLE * slot / rack.size();
      double jump = calm ? 0 : Ease.clamp((age - LANDING - delay) / JUMP);
      double gone = Ease.in((age - LEAVING - delay / 2) / FLIGHT);
      double height = Math.sin(Math.PI * jump);
      double flown = calm ? 0 : gone;
      Pose rest = sprites.get(tile).pose(0);
      Pose pose =
          new Pose(
              Ease.mix(rest.x(), score.centerX(), flown),
              Ease.mix(rest.y() - 0.45 * rest.side() * height, score.centerY(), flown),
              rest.side() * (1 - (calm ? 1 : 0.75) * gone),
              rest.lift() + 0.9 * height + 0.5 * Math.min(1, 5 * flown),
              flown,
              2 * Math.PI * Ease.smooth(jump));
      table.slot(scene, layout.spot(slot), 1 - cleared());
      table.halo(scene, layout.spot(slot), glow, Ease.clamp(age / LANDING) * (1 - cleared()));
      table.tile(scene, tile, rack.letters().charAt(tile), pose, glow.alpha(0.3 * height));
    }
  }
}
