package dev.cartouche.words.view;

import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Card;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.kit.ui.UiGame;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Game;
import dev.cartouche.spi.Key;
import dev.cartouche.spi.Pointer;
import dev.cartouche.spi.Rect;
import dev.cartouche.words.rules.Dealer;
import dev.cartouche.words.rules.Run;
import dev.cartouche.words.rules.lexicon.Lexicon;
import dev.cartouche.words.save.Progress;
import dev.cartouche.words.sound.Cue;
import dev.cartouche.words.sound.WordsSounds;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Goes from screen to screen, and passes input to the one in front. */
public final class WordsGame extends UiGame {
  /** These buttons answer with a sound of their own instead of a click. */
  private static final Set<String> VOICED = Set.of("hint", "shuffle", "submit");

  final Console console;
  final Progress progress;
  final Table table;
  final WordsSounds sounds;

  private final Random seeds;
  private Screen screen = this::drawEmptyTable;
  private @Nullable Dealer dealer;
  private Consumer<Dealer> whenLoaded = loaded -> {};
  private boolean focused = true;

  private WordsGame(Console console) {
    super(console, Palette.LOOK);
    this.console = console;
    console.background(() -> new Dealer(Lexicon.load()), this::loaded);
    progress = new Progress(console.save());
    table = new Table(console);
    sounds = new WordsSounds(console);
    seeds = new Random(console.seed());
  }

  /** Opens on the level that was asked for, or else on the title. */
  public static Game start(Console console) {
    WordsGame game = new WordsGame(console);
    console.level().ifPresentOrElse(game::openLevel, game::openTitle);
    return game;
  }

  void openTitle() {
    go(new TitleScreen(this));
  }

  /** Starts a new run. One that was in progress ends with the score that it had. */
  void begin(int level) {
    withDealer(
        ready -> {
          progress.finish();
          play(ready, ready.start(seeds.nextLong(), level));
        });
  }

  void resume(Run run) {
    withDealer(ready -> play(ready, run));
  }

  void openHelp() {
    open(() -> Cards.help(this));
  }

  void open(Supplier<Card> card) {
    playing().ifPresent(PlayScreen::rest);
    show(card);
  }

  void close() {
    closeCard();
  }

  boolean covered() {
    return cardOpen();
  }

  boolean hasAttention() {
    return focused && !cardOpen();
  }

  boolean cursorShows() {
    return boardFocused();
  }

  double now() {
    return seconds();
  }

  void drawMute(Gilt gilt, Rect bounds) {
    gilt.enamel(muteButton(), console.audio().muted() ? Icon.SOUND_OFF : Icon.SOUND_ON, "", bounds);
  }

  Button exit() {
    return exitButton();
  }

  /** The run in progress is resumed if it began at this level or has reached it. */
  private void openLevel(int wanted) {
    int level = Math.max(1, Math.min(wanted, Run.LAST_LEVEL));
    progress
        .run()
        .filter(run -> run.firstLevel() == level || run.level() == level)
        .ifPresentOrElse(this::resume, () -> begin(level));
  }

  private void withDealer(Consumer<Dealer> action) {
    if (dealer == null) {
      whenLoaded = action;
    } else {
      action.accept(dealer);
    }
  }

  private void loaded(Dealer ready) {
    dealer = ready;
    whenLoaded.accept(ready);
  }

  private void play(Dealer ready, Run run) {
    progress.keep(run);
    go(new PlayScreen(this, ready, run));
  }

  private void go(Screen next) {
    screen = next;
    closeCard();
    focus("");
  }

  private void drawEmptyTable(Frame frame, Ui ui) {
    table.open(frame, table.frames().table());
    new Gilt(ui, table.palette(), table.frames()).trim();
  }

  private Optional<PlayScreen> playing() {
    return screen instanceof PlayScreen play ? Optional.of(play) : Optional.empty();
  }

  private Optional<PlayScreen> live() {
    return playing().filter(PlayScreen::isLive);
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
  protected void onTick() {
    screen.tick();
  }

  @Override
  public void resized() {
    table.resized();
    screen.resized();
  }

  @Override
  protected void onButton(String id) {
    if (!VOICED.contains(id)) {
      sounds.play(Cue.CLICK);
    }
  }

  @Override
  protected void onBack() {
    live().ifPresent(PlayScreen::back);
  }

  @Override
  protected void onPointerDown(Pointer pointer) {
    live().ifPresent(play -> play.press(pointer));
  }

  @Override
  protected void onPointerMove(Pointer pointer) {
    live().ifPresent(play -> play.hand.drag(pointer));
  }

  @Override
  protected void onPointerUp(Pointer pointer) {
    live().ifPresent(play -> play.hand.release(pointer));
  }

  @Override
  protected void onPointerCancel(Pointer pointer) {
    playing().ifPresent(play -> play.hand.cancel(pointer));
  }

  @Override
  protected void onFocusChanged(boolean nowFocused) {
    focused = nowFocused;
    playing().ifPresent(PlayScreen::rest);
  }

  @Override
  public void typed(String text) {
    live().ifPresent(play -> play.type(text));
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
      live().ifPresent(play -> play.obey(order));
    }
  }
}
