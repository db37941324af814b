package dev.cartouche.knot.view;

import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Card;
import dev.cartouche.kit.ui.Look;
import dev.cartouche.kit.ui.Toast;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.kit.ui.UiGame;
import dev.cartouche.knot.rules.Levels;
import dev.cartouche.knot.rules.State;
import dev.cartouche.knot.save.Progress;
import dev.cartouche.knot.sound.KnotSounds;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Game;
import dev.cartouche.spi.Key;
import dev.cartouche.spi.Pointer;
import dev.cartouche.spi.Rect;
import java.util.Optional;
import java.util.function.Supplier;

/** Goes from screen to screen, and passes input to the one in front. */
public final class KnotGame extends UiGame {
  final Console console;
  final Progress progress;
  final Surfaces surfaces;
  final KnotSounds sounds;
  private Screen screen = (frame, ui) -> {};

  private KnotGame(Console console) {
    super(console, Look.COSY);
    this.console = console;
    progress = new Progress(console.save());
    surfaces = new Surfaces(console);
    sounds = new KnotSounds(console);
  }

  /** Opens on the level that was asked for, or else on the title. */
  public static Game start(Console console) {
    KnotGame game = new KnotGame(console);
    console.level().ifPresentOrElse(game::openLevel, game::openTitle);
    return game;
  }

  void openTitle() {
    go(new TitleScreen(this));
  }

  void openLevels() {
    go(new LevelsScreen(this));
  }

  /** Starts a level, or resumes it if it is the one in progress. */
  void openLevel(int number) {
    if (number < 1 || number > Levels.COUNT) {
      openLevels();
      say("There is no level " + number + ". Pick one from 1 to " + Levels.COUNT + ".");
      return;
    }
    play(
        progress
            .position()
            .filter(state -> state.level().number() == number)
            .orElseGet(() -> Levels.get(number).start()));
  }

  void play(State state) {
    progress.keep(state);
    go(new PlayScreen(this, state));
    int par = state.level().par();
    say(
        "Level "
            + state.level().number()
            + (state.moves() > 0
                ? ": carry on where you left off"
                : ": 3 stars for " + (par == 1 ? "just 1 move" : par + " moves or fewer")));
  }

  void say(String text) {
    toast(Toast.of(text));
  }

  void hush() {
    clearToast();
  }

  void open(Supplier<Card> card) {
    playing().ifPresent(play -> play.hand.putBack());
    clearToast();
    show(card);
  }

  void close() {
    closeCard();
  }

  boolean covered() {
    return cardOpen();
  }

  boolean cursorShows() {
    return boardFocused();
  }

  Button mute() {
    return muteButton();
  }

  Button exit() {
    return exitButton();
  }

  private void go(Screen next) {
    playing().ifPresent(PlayScreen::leave);
    screen = next;
    closeCard();
    clearToast();
    focus("");
  }

  private Optional<PlayScreen> playing() {
    return screen instanceof PlayScreen play ? Optional.of(play) : Optional.empty();
  }

  @Override
  protected void draw(Frame frame, Ui ui) {
    screen.draw(frame, ui);
  }

  @Override
  protected boolean boardKeepsKeys() {
    return playing().isPresent();
  }

  @Override
  protected Rect toastArea(Rect window) {
    return screen.toastArea(window);
  }

  @Override
  protected void onTick() {
    surfaces.tick();
    screen.tick();
  }

  @Override
  public void resized() {
    screen.resized(console.window());
  }

  @Override
  protected void onButton(String id) {
    if (!id.equals("hint")) {
      sounds.click();
    }
  }

  @Override
  protected void onBack() {
    screen.back();
  }

  @Override
  protected void onPointerDown(Pointer pointer) {
    playing().ifPresent(play -> play.hand.press(pointer));
  }

  @Override
  protected void onPointerMove(Pointer pointer) {
    playing().ifPresent(play -> play.hand.drag(pointer));
  }

  @Override
  protected void onPointerUp(Pointer pointer) {
    playing().ifPresent(play -> play.hand.release(pointer));
  }

  @Override
  protected void onPointerCancel(Pointer pointer) {
    playing().ifPresent(play -> play.hand.cancel(pointer));
  }

  @Override
  protected void onFocusChanged(boolean focused) {
    playing().ifPresent(play -> play.hand.putBack());
  }

  @Override
  protected void onKey(Key key) {
    obey(Order.ofKey(key));
  }

  @Override
  protected void onKeyOverCard(Key key) {
    if (Order.ofKey(key) == Order.MUTE) {
      toggleMute();
    }
  }

  @Override
  protected void onPad(String button) {
    obey(Order.ofPad(button));
  }

  private void obey(Order order) {
    if (order == Order.MUTE) {
      toggleMute();
    } else {
      playing().ifPresent(play -> play.obey(order));
    }
  }
}
