package dev.cartouche.nonogram.view;

import dev.cartouche.kit.daily.DailyWidgets;
import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.ScreenGame;
import dev.cartouche.kit.ui.Toast;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.nonogram.pictures.DailyPuzzle;
import dev.cartouche.nonogram.pictures.Pictures;
import dev.cartouche.nonogram.play.Attempt;
import dev.cartouche.nonogram.rules.Difficulty;
import dev.cartouche.nonogram.rules.Generator;
import dev.cartouche.nonogram.save.Library;
import dev.cartouche.nonogram.save.OwnPuzzles;
import dev.cartouche.nonogram.save.Slot;
import dev.cartouche.nonogram.sound.NonogramSounds;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Game;
import dev.cartouche.spi.OpenedFile;
import dev.cartouche.spi.Rect;
import java.time.LocalDate;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Goes from screen to screen, and opens puzzles. */
public final class NonogramGame extends ScreenGame {

  final Library library;
  final NonogramSounds sounds;
  private @Nullable PlayScreen playing;

  private NonogramGame(Console console) {
    super(console, Palette.LOOK);

    library = new Library(console.save());
    sounds = new NonogramSounds(console);
    clickOnButtons(sounds::click, "hint", "undo", "redo");
  }

  /** Opens on the level that was asked for, or else on the title. */
  public static Game start(Console console) {
    NonogramGame game = new NonogramGame(console);
    game.tellShelf();
    console.level().ifPresentOrElse(game::openLevel, game::openTitle);
    return game;
  }

  void openTitle() {
    go(new TitleScreen(this));
  }

  void openGallery(Slot near) {
    go(new GalleryScreen(this, near));
  }

  /** Resumes the puzzle in a slot, or starts it. */
  void resume(Slot slot) {
    library
        .attempt(slot)
        .or(() -> library.puzzle(slot).map(Attempt::at))
        .ifPresent(attempt -> play(slot, attempt));
  }

  void play(Slot slot, Attempt attempt) {
    library.keep(slot, attempt);
    Rect area = PlayLayout.of(console().window(), attempt.puzzle().clues()).board();
    Grid grid = new Grid(attempt, area, library.tilted());
    grid.view.showSymbols(console().preferences().colorSymbols());
    if (attempt.isWon()) {
      celebrate(slot, attempt, grid);
    } else {
      playing = new PlayScreen(this, slot, attempt, grid);
      go(playing);
    }
  }

  void generate() {
    int size = library.endlessSize();
    Difficulty difficulty = library.endlessDifficulty();
    long seed = new SplittableRandom(console().seed()).nextLong() + library.nextEndlessNumber();
    console()
        .background(
            () -> Generator.generate(size, size, difficulty, seed),
            puzzle -> play(Slot.ENDLESS, Attempt.at(puzzle)));
  }

  /** Resumes today's puzzle, or starts it. */
  void playDaily() {
    LocalDate today = console().today();
    Slot slot = Slot.daily(today);
    play(slot, library.attempt(slot).orElseGet(() -> Attempt.at(DailyPuzzle.of(today))));
  }

  DailyWidgets daily() {
    return DailyWidgets.of(library.daysWon(), console().today());
  }

  void showStreak() {
    showCard(() -> daily().card(this::closeCard));
  }

  Button openButton(String label) {
    return Button.secondary("open", label, console()::askForFile).icon(Icon.FOLDER);
  }

  private void tellShelf() {
    String found = library.finishedPictures() + " of " + Pictures.all().size() + " · Daily ";
    boolean done = library.daysWon().has(console().today());
    console().status(found + (done ? "done" : "ready"), found + "ready");
  }

  void celebrate(Slot slot, Attempt won, Grid grid) {
    tellShelf();
    sounds.win();
    go(new VictoryScreen(this, slot, won, grid));
  }

  @Override
  public void opened(OpenedFile file) {
    String name = file.name();
    byte[] bytes = file.bytes();
    toast(Toast.of("Reading " + name + "…").icon(Icon.FOLDER).seconds(60));
    console().background(() -> Reading.of(name, bytes), this::receive);
  }

  /** Keeps what a file holds, and plays its first puzzle. */
  private void receive(Reading reading) {
    if (reading.puzzles().isEmpty()) {
      refuse(reading.faults().get(0));
      return;
    }
    Optional<Slot> first =
        reading.count() == 1
            ? library.own().add(reading.puzzles().get(0))
            : library
                .own()
                .add(reading.title(), reading.puzzles())
                .map(pack -> pack.slots().get(0));
    if (first.isEmpty()) {
      refuse(
          "The gallery has no room for this: it holds up to "
              + OwnPuzzles.MOST_FILES
              + " files and "
              + (OwnPuzzles.ROOM >> 20)
              + " MiB of puzzles. Remove some, then open this again.");
      return;
    }
    resume(first.get());
    if (!reading.faults().isEmpty()) {
      showCard(() -> Cards.partlyRead(this, reading));
    } else if (reading.count() > 1) {
      toast("All " + reading.count() + " puzzles are in the gallery, under Your Files.");
    }
  }

  private void refuse(String reason) {
    sounds.error();
    showCard(() -> Cards.error(this, reason));
  }

  private void openLevel(int number) {
    int count = Pictures.all().size();
    if (number >= 1 && number <= count) {
      resume(Slot.level(number));
    } else {
      openGallery(Slot.level(1));
      toast("There is no picture " + number + ". Pick one from 1 to " + count + ".");
    }
  }

  boolean isPlaying(Round round) {
    return playing().filter(play -> play.round.equals(round)).isPresent();
  }

  Palette palette() {
    return new Palette(console().preferences());
  }

  /** The way to the shelf and the mute button, in the top corners. */
  void drawCorners(Ui ui) {
    Rect top = Layout.top(ui.window().inset(14), 48);
    exitButton().draw(ui, Layout.left(top, 48));
    muteButton().draw(ui, Layout.right(top, 48));
  }

  private Optional<PlayScreen> playing() {
    return Optional.ofNullable(playing).filter(this::showing);
  }

  @Override
  protected void onButton(String id) {
    playing().ifPresent(PlayScreen::interrupted);
  }
}
