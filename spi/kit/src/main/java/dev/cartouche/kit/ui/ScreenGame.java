package dev.cartouche.kit.ui;

import dev.cartouche.spi.Console;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Key;
import dev.cartouche.spi.Pointer;
import dev.cartouche.spi.Rect;
import java.util.function.Supplier;

/**
 * A game made of {@link Screen}s. It passes input to the one in front, and lends them its cards,
 * toasts and standard buttons. M and the gamepad's Back button mute it.
 */
public abstract class ScreenGame extends UiGame {
  private static final double ZOOM_A_NOTCH = 1.1;

  private Screen screen = (frame, ui) -> {};

  protected ScreenGame(Console console, Look look) {
    super(console, look);
  }

  /** Shows another screen, with no card or toast, and the focus on its default. */
  public final void go(Screen next) {
    screen.leave();
    screen = next;
    closeCard();
    clearToast();
    focus("");
  }

  /** Whether this is the screen in front. */
  public final boolean showing(Screen one) {
    return screen.equals(one);
  }

  /** Shows a toast. */
  public final void say(String text) {
    toast(Toast.of(text));
  }

  /** Takes the toast away. */
  public final void hush() {
    clearToast();
  }

  /** Interrupts the screen, and opens a card over it. */
  public final void open(Supplier<Card> card) {
    screen.interrupted();
    clearToast();
    show(card);
  }

  /** Closes the card. */
  public final void close() {
    closeCard();
  }

  /** Whether a card is open. */
  public final boolean covered() {
    return cardOpen();
  }

  /** Whether the board has the keys just now. */
  public final boolean cursorShows() {
    return boardFocused();
  }

  public final Button mute() {
    return muteButton();
  }

  public final Button exit() {
    return exitButton();
  }

  @Override
  protected final void draw(Frame frame, Ui ui) {
    screen.draw(frame, ui);
  }

  @Override
  protected final boolean boardKeepsKeys() {
    return screen.keepsKeys();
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
    screen.pointerDown(pointer);
  }

  @Override
  protected final void onPointerMove(Pointer pointer) {
    screen.pointerMove(pointer);
  }

  @Override
  protected final void onPointerUp(Pointer pointer) {
    screen.pointerUp(pointer);
  }

  @Override
  protected final void onPointerCancel(Pointer pointer) {
    screen.pointerCancel(pointer);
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
  protected final void onKey(Key key) {
    if (mutes(key)) {
      toggleMute();
    } else {
      screen.key(key);
    }
  }

  @Override
  protected final void onKeyOverCard(Key key) {
    if (mutes(key)) {
      toggleMute();
    }
  }

  @Override
  protected final void onPad(String button) {
    if (button.equals("back")) {
      toggleMute();
    } else {
      screen.pad(button);
    }
  }

  /** Whether a key is the mute shortcut. Override it where M is needed as a letter. */
  protected boolean mutes(Key key) {
    return key.name().equals("m") && !key.repeat() && !key.ctrl() && !key.alt();
  }
}
