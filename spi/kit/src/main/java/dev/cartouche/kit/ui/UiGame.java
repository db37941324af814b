package dev.cartouche.kit.ui;

import dev.cartouche.spi.Console;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Game;
import dev.cartouche.spi.Key;
import dev.cartouche.spi.PadButton;
import dev.cartouche.spi.PadStick;
import dev.cartouche.spi.Pointer;
import dev.cartouche.spi.Rect;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A game with an interface. Input goes to the widgets first, and what they leave comes to the
 * {@code on...} methods, which do nothing unless overridden. {@link Game}'s other methods, such as
 * {@code pinch} and {@code typed}, are yours as usual.
 *
 * <p>Arrows and the gamepad's directions move the focus among the buttons, Tab and the shoulder
 * buttons step through them, Enter, Space and A press one, and Escape and B go back. A screen with
 * a board takes the directions, Enter, Space and A for itself through {@link #boardKeepsKeys}; Tab
 * or a shoulder then goes to the buttons.
 */
public abstract class UiGame implements Game {
  private static final double TICKS_A_SECOND = 60;

  private final Console console;
  private final Look look;
  private final Router router;
  private final Steering steering = new Steering();
  private final Map<Integer, Pointer> boardPointers = new LinkedHashMap<>();
  private long ticks;
  private boolean focused = true;
  private @Nullable Supplier<Card> card;
  private long cardOpened;
  private @Nullable Toast toast;
  private long toastShown;
  private Runnable click = () -> {};
  private List<String> unclicked = List.of();

  /** A game whose widgets have this look, such as {@link Look#COSY}. */
  protected UiGame(Console console, Look look) {
    this.console = console;
    this.look = look;
    this.router = new Router(console, this::beforeButton);
  }

  /** Describes the screen, and changes nothing. The toast and the open card are drawn over it. */
  protected abstract void draw(Frame frame, Ui ui);

  @Override
  public final void draw(Frame frame) {
    Ui ui = new Ui(frame, look, console.preferences(), router);
    draw(frame, ui);
    if (toast != null) {
      toast.draw(ui, toastArea(ui.window()), (ticks - toastShown) / TICKS_A_SECOND);
    }
    if (card != null) {
      card.get().draw(ui, (ticks - cardOpened) / TICKS_A_SECOND);
    }
    ui.finish(boardKeepsKeys());
  }

  /** Whether the directions, Enter, Space and A go to the board instead of to the buttons. */
  protected boolean boardKeepsKeys() {
    return false;
  }

  /**
   * Whether the board also wants LB and RB. A gamepad then cannot reach the buttons, so let Start
   * open a card.
   */
  protected boolean boardKeepsShoulders() {
    return false;
  }

  /** Where toasts appear: centred, at the bottom of this area. */
  protected Rect toastArea(Rect window) {
    return Layout.trim(window, 16, 16, 16, 96);
  }

  /** A sixtieth of a second passed, whether or not a card is open. */
  protected void onTick() {}

  /** Has every button click as it acts, except those whose actions make sounds of their own. */
  protected final void clickOnButtons(Runnable playClick, String... exceptIds) {
    click = playClick;
    unclicked = List.of(exceptIds);
  }

  /** A button is about to act. For a click sound, see {@link #clickOnButtons}. */
  protected void onButton(String id) {}

  /** Escape or the gamepad's B was pressed, with no card open and no button to leave. */
  protected void onBack() {}

  /** A pointer went down on neither a button nor a card. It ends in an up or a cancel. */
  protected void onPointerDown(Pointer pointer) {}

  /** A pointer that went down on the board moved, or the mouse hovers with no card open. */
  protected void onPointerMove(Pointer pointer) {}

  /** A pointer that went down on the board came up. */
  protected void onPointerUp(Pointer pointer) {}

  /** A pointer on the board was lost, or a card opened over it. */
  protected void onPointerCancel(Pointer pointer) {}

  /** The wheel turned over neither a scrolling area nor a card. */
  protected void onWheel(Pointer at, double notches) {}

  /** A key that the widgets left, with no card open. */
  protected void onKeyDown(Key key) {}

  /** A key that an open card left, for shortcuts that always work, such as mute. */
  protected void onKeyOverCard(Key key) {}

  /** Any key came up, even under a card. */
  protected void onKeyUp(Key key) {}

  /** A gamepad button that the widgets left, with no card open. Over a card, Start goes back. */
  protected void onPadDown(PadButton button) {}

  /** Any gamepad button came up, even under a card. */
  protected void onPadUp(PadButton button) {}

  /** A gamepad's stick moved, even under a card. */
  protected void onPadStick(PadStick stick) {}

  /** As {@link Game#focusChanged}. */
  protected void onFocusChanged(boolean focused) {}

  /** The host. */
  public final Console console() {
    return console;
  }

  /** The game's clock: the seconds since it started. */
  public final double seconds() {
    return ticks / TICKS_A_SECOND;
  }

  /** The direction that the player is holding, whatever the widgets made of it. */
  public final Steering steering() {
    return steering;
  }

  /**
   * Opens a card in place of any other. It is made afresh for each draw, and stays until closed.
   */
  public final void showCard(Supplier<Card> card) {
    beforeCard();
    this.card = card;
    cardOpened = ticks;
    router.resetCards();
    List<Pointer> held = List.copyOf(boardPointers.values());
    boardPointers.clear();
    held.forEach(this::onPointerCancel);
  }

  /** Closes the card, if one is open. */
  public final void closeCard() {
    card = null;
    router.resetCards();
  }

  /** Whether {@link #showCard} has a card open. */
  public final boolean cardOpen() {
    return card != null;
  }

  /** Whether the window has the player's attention. */
  public final boolean windowFocused() {
    return focused;
  }

  /**
   * Whether a real-time game should stand still: a card is open, the window is unfocused, or the
   * buttons have taken the keys from the board.
   */
  public final boolean paused() {
    return card != null || !focused || (boardKeepsKeys() && router.isOffBoard());
  }

  /** Shows a toast in place of any other. */
  public final void toast(Toast toast) {
    this.toast = toast;
    toastShown = ticks;
  }

  /** Shows a plain toast in place of any other. */
  public final void toast(String text) {
    toast(Toast.of(text));
  }

  /** Takes the toast away, if there is one. */
  public final void clearToast() {
    toast = null;
  }

  /**
   * Moves the screen's focus to a button. With "", or an id not on screen, it is on the default.
   */
  public final void focusButton(String id) {
    router.focus(id);
  }

  /** Whether the board has the keys just now, and so should show its cursor. */
  public final boolean boardFocused() {
    return boardKeepsKeys() && card == null && !router.isOffBoard();
  }

  /** Turns all sound off, or on again. */
  public final void toggleMute() {
    console.audio().setMuted(!console.audio().muted());
  }

  /** The standard {@code mute} button, whose value is {@code on} while the sound is off. */
  public final Button muteButton() {
    boolean muted = console.audio().muted();
    return Button.icon(
            "mute",
            muted ? look.word("unmute", "Unmute") : look.word("mute", "Mute"),
            muted ? Icon.SOUND_OFF : Icon.SOUND_ON,
            this::toggleMute)
        .value(muted ? "on" : "off");
  }

  /** The standard {@code exit} button, which leaves for the shelf. */
  public final Button exitButton() {
    return Button.icon("exit", look.word("exit", "Back to the shelf"), Icon.EXIT, console::leave);
  }

  /**
   * The standard {@code settings} button for a card, which opens the host's. It needs SPI 1.1.
   *
   * @since 1.1
   */
  public final Button settingsButton() {
    return Button.secondary("settings", look.word("settings", "Settings"), console::openSettings)
        .icon(Icon.SETTINGS);
  }

  /** The standard {@code help-card}, with a {@code close} button. Add the rules as its rows. */
  public final Card helpCard() {
    return Card.of("help-card", look.word("help", "How to Play"))
        .icon(Icon.HELP)
        .buttons(Button.primary("close", look.word("help.close", "Got It"), this::closeCard))
        .onBack(this::closeCard);
  }

  @Override
  public final void tick() {
    ticks++;
    router.tick();
    onTick();
  }

  @Override
  public final void pointerDown(Pointer pointer) {
    router.pointerUsed();
    if (!router.touches.down(pointer)) {
      boardPointers.put(pointer.id(), pointer);
      onPointerDown(pointer);
    }
  }

  @Override
  public final void pointerMove(Pointer pointer) {
    if (boardPointers.replace(pointer.id(), pointer) != null) {
      onPointerMove(pointer);
      return;
    }
    router.touches.move(pointer);
    if (!pointer.isPrimary() && !pointer.isTouch() && !dialogOpen()) {
      onPointerMove(pointer);
    }
  }

  @Override
  public final void pointerUp(Pointer pointer) {
    if (boardPointers.remove(pointer.id()) != null) {
      onPointerUp(pointer);
    } else {
      router.touches.up(pointer);
    }
  }

  @Override
  public final void pointerCancel(Pointer pointer) {
    router.touches.cancel(pointer);
    if (boardPointers.remove(pointer.id()) != null) {
      onPointerCancel(pointer);
    }
  }

  @Override
  public final void wheel(Pointer at, double notches) {
    if (!router.touches.wheel(at, notches)) {
      onWheel(at, notches);
    }
  }

  @Override
  public final void keyDown(Key key) {
    steering.keyDown(key);
    boolean overCard = dialogOpen();
    if (obey(Command.ofKey(key))) {
      return;
    }
    if (overCard) {
      onKeyOverCard(key);
    } else {
      onKeyDown(key);
    }
  }

  @Override
  public final void keyUp(Key key) {
    steering.keyUp(key);
    onKeyUp(key);
  }

  @Override
  public final void padDown(PadButton button) {
    steering.padDown(button);
    boolean overCard = dialogOpen();
    Command command =
        overCard && button.name().equals("start") ? Command.BACK : Command.ofPad(button);
    boolean shoulder = command == Command.NEXT || command == Command.PREVIOUS;
    boolean kept = shoulder && boardKeepsShoulders() && boardFocused();
    if ((kept || !obey(command)) && !overCard) {
      onPadDown(button);
    }
  }

  @Override
  public final void padUp(PadButton button) {
    steering.padUp(button);
    onPadUp(button);
  }

  @Override
  public final void padStick(PadStick stick) {
    steering.padStick(stick);
    onPadStick(stick);
  }

  @Override
  public final void focusChanged(boolean focused) {
    this.focused = focused;
    router.touches.reset();
    onFocusChanged(focused);
  }

  void beforeCard() {}

  private void beforeButton(String id) {
    onButton(id);
    if (!unclicked.contains(id)) {
      click.run();
    }
  }

  private boolean obey(Command command) {
    if (command == Command.NONE) {
      return false;
    }
    boolean taken = router.obey(command, boardKeepsKeys());
    router.keysUsed();
    if (!taken && command == Command.BACK) {
      onBack();
      return true;
    }
    return taken;
  }

  private boolean dialogOpen() {
    return !router.sheet().dialog.isEmpty();
  }
}
