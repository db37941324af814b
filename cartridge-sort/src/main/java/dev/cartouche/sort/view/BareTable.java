package dev.cartouche.sort.view;

import dev.cartouche.kit.ui.Screen;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.sort.rules.Position;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Rect;

/** The table with nothing on it: shown while a level is dealt, and under the level list. */
class BareTable implements Screen {

  final SortGame game;
  private Clearing clearing;

  BareTable(SortGame game) {
    this.game = game;
    clearing = clearing(game.console().window());
  }

  @Override
  public void resized(Rect window) {
    clearing = clearing(window);
  }

  @Override
  public void draw(Frame frame, Ui ui) {
    clearing.draw(frame, game.finishes);
  }

  private static Clearing clearing(Rect window) {
    return new Clearing(new Viewpoint(8, Position.USUAL, PlayLayout.of(window).board(), window));
  }
}
