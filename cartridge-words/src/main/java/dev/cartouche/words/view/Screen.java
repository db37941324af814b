package dev.cartouche.words.view;

import dev.cartouche.kit.ui.Ui;
import dev.cartouche.spi.Frame;

/** One page of the game. */
interface Screen {
  void draw(Frame frame, Ui ui);

  default void tick() {}

  default void resized() {}
}
