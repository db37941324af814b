package dev.cartouche.kit.ui;

import dev.cartouche.spi.Console;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Key;
import dev.cartouche.spi.PadButton;
import dev.cartouche.spi.Pointer;
import dev.cartouche.spi.Rect;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A game that draws what a test gives it, and notes what reaches it. */
final class Sample extends UiGame {
  final List<String> heard = new ArrayList<>();

  Consumer<Ui> screen = ui -> {};
  boolean board;
  boolean shoulders;

  Sample(Console console) {
    super(console, Look.COSY);
  }

  Button button(String id) {
    return Button.secondary(id, id, () -> heard.add(id));
  }

  void open(Card card) {
    showCard(() -> card);
  }

  void drawStandardButtons(Ui ui) {
    muteButton().draw(ui, Rect.of(10, 10, 52, 52));
    exitButton().draw(ui, Rect.of(70, 10, 52, 52));
  }

  @Override
  protected void draw(Frame frame, Ui ui) {
    screen.accept(ui);
  }

  @Override
  protected boolean boardKeepsKeys() {
    return board;
  }

  @Override
  protected boolean boardKeepsShoulders() {
    return shoulders;
  }

  @Override
  protected void onKeyDown(Key key) {
    heard.add("key " + key.name());
  }

  @Override
  protected void onKeyOverCard(Key key) {
    heard.add("card key " + key.name());
  }

  @Override
  protected void onPadDown(PadButton button) {
    heard.add("pad " + button.name());
  }

  @Override
  protected void onBack() {
    heard.add("back");
  }

  @Override
  protected void onPointerDown(Pointer pointer) {
    heard.add("down");
  }

  @Override
  protected void onPointerUp(Pointer pointer) {
    heard.add("up");
  }

  @Override
  protected void onPointerCancel(Pointer pointer) {
    heard.add("cancel");
  }
}
