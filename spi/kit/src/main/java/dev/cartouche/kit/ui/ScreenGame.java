package dev.cartouche.kit.ui;

import dev.cartouche.spi.Console;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Key;
import dev.cartouche.spi.PadButton;
import dev.cartouche.spi.PadStick;
import dev.cartouche.spi.Pointer;
import dev.cartouche.spi.Rect;

/**
 * A game made of {@link Screen}s. It passes input to the one in front, and opening a card
 * interrupts that screen and clears the toast. M and the gamepad's Back button mute it.
 */
public abstract class ScreenGame extends UiGame {
  private static final double ZOOM_A_NOTCH = 1.1;

  private Screen screen = (frame, ui) -> {};

  /** It shows nothing until the first {@link #go}. */
  protected ScreenGame(Console console, Look look) {
    super(console, look);
  }

  /** Shows another screen, with no card or toast, and the focus on its default. */
  public final void go(Screen next) {
    screen.replaced();
    screen = next;
    closeCard();
    clearToast();
    focusButton("");
  }

  /** Whether this is the screen in front. */
  public final boolean showing(Screen one) {
    return screen.equals(one);
  }

  @Override
  final void beforeCard() {
    screen.interrupted();
    clearToast();
  }

  @Override
  protected final void draw(Frame frame, Ui ui) {
    screen.draw(frame, ui);
  }

  @Override
  protected final boolean boardKeepsKeys() {
    return screen.boardKeepsKeys();
  }

  @Override
  protected final boolean boardKeepsShoulders() {
    return screen.boardKeepsShoulders();
  }

  @Override
  protected final Rect toastArea(Rect window) {
    return screen.toastArea(window);
  }

  /** Ticks the screen, so an override must call it. */
  @Override
  protected void onTick() {
    screen.tick();
  }

  @Override
  public final void resized() {
    screen.resized(console().window());
  }

  @Override
  protected final void onBack() {
    screen.back();
  }

  @Override
  protected final void onPointerDown(Pointer pointer) {
    screen.pointers().pointerDown(pointer);
  }

  @Override
  protected final void onPointerMove(Pointer pointer) {
    screen.pointers().pointerMove(pointer);
  }

  @Override
  protected final void onPointerUp(Pointer pointer) {
    screen.pointers().pointerUp(pointer);
  }

  @Override
  protected final void onPointerCancel(Pointer pointer) {
    screen.pointers().pointerCancel(pointer);
  }

  @Override
  protected final void onWheel(Pointer at, double notches) {
    screen.zoom(at, Math.pow(ZOOM_A_NOTCH, notches));
  }

  @Override
  public final void pinch(Pointer center, double factor) {
    if (!cardOpen()) {
      screen.zoom(center, factor);
    }
  }

  @Override
  protected final void onFocusChanged(boolean focused) {

    screen.interrupted();
  }

  @Override
  protected final void onKeyDown(Key key) {
    if (mutes(key)) {
      toggleMute();
    } else {
      screen.keyDown(key);
    }
  }

  @Override
  protected final void onKeyOverCard(Key key) {
    if (mutes(key)) {
      toggleMute();
    }
  }

  @Override
  protected final void onPadDown(PadButton button) {
    if (button.name().equals("back")) {
      toggleMute();
    } else {
      screen.padDown(button);
    }
  }

  @Override
  protected final void onKeyUp(Key key) {
    screen.keyUp(key);
  }

  @Override
  public final void typed(String text) {
    if (!cardOpen()) {
      screen.typed(text);
    }
  }

  @Override
  protected final void onPadUp(PadButton button) {
    screen.padUp(button);
  }

  @Override
  protected final void onPadStick(PadStick stick) {
    screen.padStick(stick);
  }

  /** Whether a key is the mute shortcut. Override it where M is needed as a letter. */
  protected boolean mutes(Key key) {
    return key.name().equals("m") && !key.repeat() && !key.ctrl() && !key.alt();
  }
}
