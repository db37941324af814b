package dev.cartouche.knot.view;

import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Chip;
import dev.cartouche.kit.ui.Direction;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Measure;
import dev.cartouche.kit.ui.PointerHandler;
import dev.cartouche.kit.ui.Screen;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.knot.rules.Attempt;
import dev.cartouche.knot.rules.End;
import dev.cartouche.knot.rules.Level;
import dev.cartouche.knot.rules.Move;
import dev.cartouche.knot.rules.Peg;
import dev.cartouche.knot.rules.State;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Key;
import dev.cartouche.spi.PadButton;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.Scene;
import java.util.Optional;

/** A level being played: the board, and the buttons round it. */
final class PlayScreen implements Screen {

  private final KnotGame game;
  private final Level level;
  private final Stage stage;
  private final Round round;
  private final Hand hand;
  private PlayLayout layout;

  PlayScreen(KnotGame game, Attempt attempt) {
    this.game = game;
    State state = attempt.state();
    level = state.level();
    layout = PlayLayout.of(game.console().window());
    stage =
        new Stage(
            game.console(),
            game.surfaces,
            level.grid(),
            state.ropes(),
            layout.board(),
            Table.Size.LARGE);
    round = new Round(game, stage, attempt);
    hand = new Hand(round, stage, game.sounds);
  }

  @Override
  public boolean boardKeepsKeys() {
    return true;
  }

  @Override
  public PointerHandler pointers() {
    return hand;
  }

  @Override
  public void interrupted() {
    hand.putBack();
  }

  /** Directions come first: in some layouts R sits where S does, and must not restart the level. */
  @Override
  public void keyDown(Key key) {
    Optional<Direction> way = Direction.ofKeyExcept(key, "hr");
    if (way.isPresent()) {
      hand.step(way.get());
    } else if (!key.repeat() && !key.ctrl() && !key.alt()) {
      switch (key.name()) {
        case "space", "enter" -> hand.toggle();
        case "h" -> round.askForHint();
        case "r" -> click(this::restart);
        default -> {}
      }
    }
  }

  @Override
  public void padDown(PadButton button) {
    switch (button.name()) {
      case "a" -> hand.toggle();
      case "y" -> round.askForHint();
      case "x" -> click(this::restart);
      case "start" -> click(this::pause);
      default -> Direction.ofPad(button).ifPresent(hand::step);
    }
  }

  @Override
  public void replaced() {
    round.abandon();
  }

  @Override
  public void back() {
    if (!hand.putBack()) {
      click(this::pause);
    }
  }

  @Override
  public void tick() {
    round.tick();
    stage.tick();
  }

  @Override
  public void resized(Rect window) {
    layout = PlayLayout.of(window);
    stage.fit(layout.board(), Table.Size.LARGE);
    hand.refit();
  }

  @Override
  public Rect toastArea(Rect window) {
    return layout.toast();
  }

  @Override
  public void draw(Frame frame, Ui ui) {
    drawMarkers(stage.draw(frame), ui);
    declarePieces(frame);
    State state = round.state();
    Button.icon("home", "Level select", Icon.HOME, game::openLevels).draw(ui, layout.left(0));
    Button.icon("help", "Help", Icon.HELP, () -> game.showCard(() -> Cards.help(game)))
        .draw(ui, layout.help());
    game.muteButton().draw(ui, layout.right(1));
    Button.icon("pause", "Pause", Icon.PAUSE, this::pause).draw(ui, layout.right(0));
    ui.label(
        "title",
        "Level " + level.number(),
        layout.title(),
        ui.style(Measure.TITLE, Tone.INK).centered());
    Chip.row(
        ui,
        layout.chips(),
        Chip.of("moves", "Moves", Integer.toString(state.moves())),
        Chip.of("ropes", "Ropes", state.ropes().size() + "/" + level.ropes().size()));
    Button.secondary("restart", "Restart", this::restart)
        .icon(Icon.RESTART)
        .draw(ui, layout.restart());
    Button.primary("hint", "Hint", round::askForHint)
        .icon(Icon.HINT)
        .value(round.hint().map(Names::of).orElse(""))
        .draw(ui, layout.hint());
  }

  private void drawMarkers(Scene scene, Ui ui) {
    Palette palette = game.surfaces.palette();
    Markers markers = new Markers(scene, stage.plan(), ui.reducedMotion() ? 0 : round.seconds());
    round
        .hint()
        .ifPresent(
            move -> {
              Peg from = round.state().peg(move.end()).orElseThrow();
              if (!hand.waitingAt().equals(Optional.of(from))) {
                markers.ring(from, palette.hint(), 0.36);
              }
              if (!hand.target().equals(Optional.of(move.to()))) {
                markers.ring(move.to(), palette.hint(), 0.36);
              }
              markers.trail(from, move.to(), palette.hint());
            });
    hand.target().ifPresent(peg -> markers.ring(peg, palette.target(), 0.38));
    hand.waitingAt().ifPresent(peg -> markers.ring(peg, palette.cursor(), 0.33));
    if (game.boardFocused() && hand.target().isEmpty()) {
      hand.cursor().ifPresent(peg -> markers.ring(peg, palette.cursor(), 0.33));
    }
  }

  /** From the rules' position and the steady camera, so no animation ever moves a region. */
  private void declarePieces(Frame frame) {
    State state = round.state();
    Optional<Move> hint = round.hint();
    for (Peg peg : level.grid().pegs()) {
      boolean hinted = hint.isPresent() && hint.get().to().equals(peg);
      String label = Names.spoken(state.isEmpty(peg) ? "Empty peg" : "Peg", peg, hinted);
      frame.region(Region.piece(Names.of(peg), label, bounds(peg)));
    }
    for (End end : state.ends()) {
      Peg peg = state.peg(end).orElseThrow();
      boolean hinted = hint.isPresent() && hint.get().end().equals(end);
      String label =
          Names.spoken("End of the " + Palette.ropeName(end.rope()) + " rope", peg, hinted);
      frame.region(Region.piece(Names.of(end), label, bounds(peg)).value(Names.place(peg)));
    }
    hand.waitingAt()
        .map(peg -> Region.label("lifted", "Lifted. Choose an empty peg", bounds(peg)))
        .ifPresent(frame::region);
    hand.cursor()
        .map(
            peg ->
                Region.label("cursor", hand.holding() ? "Holding" : "Cursor", bounds(peg))
                    .value(Names.place(peg)))
        .ifPresent(frame::region);
  }

  private Rect bounds(Peg peg) {
    return stage.lens().bounds(stage.plan().at(peg, BoardPlan.RING_HEIGHT), 0.33);
  }

  private void restart() {
    game.play(Attempt.at(level));
  }

  private void pause() {
    game.showCard(() -> Cards.pause(game, level));
  }

  private void click(Runnable action) {
    game.sounds.click();
    action.run();
  }
}
