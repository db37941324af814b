package dev.cartouche.template;

import dev.cartouche.kit.sound.*;
import dev.cartouche.kit.ui.*;
import dev.cartouche.spi.*;
import java.util.List;
import java.util.Optional;

/** Turns input into moves, and moves into sound, a save and a picture. */
final class TilesGame extends UiGame {
  private final Messages words;
  private final Table table = new Table();
  private final SoundBank sounds;
  private Board board;
  private int cursor;
  private boolean cursorShows;

  TilesGame(Console console, Messages words) {
    super(console, Look.COSY.with(Tone.SCRIM, Color.argb(0xa0141038)).with(words));
    this.words = words;
    sounds =
        new SoundBank(console, () -> List.of(chime("flip", "G4"), chime("win", "C5 E5 G5 C6")));
    Data saved = console.save().read();
    int level = console.level().orElse(Math.max(1, saved.integer("level", 1)));
    board = new Board(level, saved.integer("dark", 0) & 0xffff, saved.integer("moves", 0));
    if (board.isWon() || level != saved.integer("level", 0)) {
      deal(level);
    }
  }

  @Override
  protected void draw(Frame frame, Ui ui) {
    Color sky = ui.color("template-id.sky", Color.rgb(0x3a2f8f));
    frame.backdrop(sky, ui.color("template-id.horizon", Color.rgb(0xf08f7a)));
    Rect page = ui.window().inset(16);
    frame.rays(page.centerX(), page.centerY(), 14, 0.1, Color.WHITE.alpha(0.07));
    Rect top = Layout.top(page, 52);
    Rect foot = Layout.bottom(page, 52);
    Rect area =
        Layout.isWide(page) ? Layout.trim(page, 64, 52, 64, 0) : Layout.trim(page, 0, 64, 0, 64);
    int ringed = cursorShows && boardFocused() ? cursor : -1;
    table.draw(frame, ui, area, board, ringed, words.get("tile"));
    exitButton().draw(ui, Layout.left(top, 52));
    muteButton().draw(ui, Layout.right(top, 52));
    Chip level = Chip.of("level", words.get("level"), "" + board.level());
    Chip moves = Chip.of("moves", words.get("moves"), "" + board.moves());
    Chip.row(ui, Layout.trim(top, 58, 6, 58, 6), level, moves);
    Button.icon("how-to-play", words.get("help"), Icon.HELP, () -> showCard(this::help))
        .draw(ui, Layout.left(foot, 52));
    Button.icon("shuffle", words.get("shuffle"), Icon.SHUFFLE, () -> deal(board.level()))
        .draw(ui, Layout.right(foot, 52));
  }

  @Override
  protected void onTick() {
    table.tick(board);
  }

  @Override
  protected boolean boardKeepsKeys() {
    return true;
  }

  @Override
  protected void onPointerDown(Pointer pointer) {
    cursorShows = false;
    String id = pointer.region().map(Region::id).orElse("");
    if (pointer.isPrimary() && id.startsWith("tile-")) {
      flip(Integer.parseInt(id.substring("tile-".length())));
    }
  }

  @Override
  protected void onKeyDown(Key key) {
    boolean accepts = List.of("enter", "space").contains(key.name()) && !key.repeat();
    steer(Direction.ofKey(key), accepts);
  }

  @Override
  protected void onPadDown(PadButton button) {
    steer(Direction.ofPad(button), button.name().equals("a"));
  }

  private void steer(Optional<Direction> way, boolean accepts) {
    cursorShows = true;
    way.ifPresent(to -> cursor = to.step(cursor, Board.SIDE, Board.SIDE));
    if (accepts) {
      flip(cursor);
    }
  }

  private void flip(int tile) {
    board = board.flip(tile);
    sounds.play(board.isWon() ? "win" : "flip");
    // A win is saved as the next level, not yet dealt.
    int level = board.level() + (board.isWon() ? 1 : 0);
    save(level);
    if (board.isWon()) {
      Button next = Button.primary("next", words.get("next"), () -> deal(level));
      showCard(
          () -> Card.of("result", words.get("won")).icon(Icon.TROPHY).confetti().buttons(next));
    }
  }

  private void deal(int level) {
    closeCard();
    board = Board.deal(level, console().seed() + board.dark());
    save(level);
  }

  private void save(int level) {
    Data document = Data.empty().with("level", level).with("dark", board.dark());
    console().save().write(document.with("moves", board.moves()));
    console().status(words.get("status", level));
  }

  private Card help() {
    return helpCard()
        .andButton(settingsButton())
        .row(Icon.HAND, words.get("goal"), words.get("goal.how"))
        .row(Icon.GAMEPAD, words.get("keys"), words.get("keys.how"));
  }

  private static Sound chime(String name, String notes) {
    Track track = Track.effect().play(Instruments.KALIMBA, Phrase.of(0.11, notes), 0, 1, 0);
    return track.reverb(1.2, 0.2).toSound(name, 0.5);
  }
}
