package dev.cartouche.sort.view;

import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Chip;
import dev.cartouche.kit.ui.Direction;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.PointerHandler;
import dev.cartouche.kit.ui.Screen;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.sort.rules.Attempt;
import dev.cartouche.sort.rules.Level;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Key;
import dev.cartouche.spi.PadButton;
import dev.cartouche.spi.Pointer;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.Scene;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/** A level on its table, and the buttons round it. */
final class PlayScreen implements Screen {
  private static final double ZOOM_STEP = 1.25;

  private final SortGame game;
  private final Stage stage;
  private final Round round;
  private final Hand hand;
  private final Panning panning;
  private PlayLayout layout;

  PlayScreen(SortGame game, Attempt attempt) {
    this.game = game;
    layout = PlayLayout.of(game.console().window());
    stage = new Stage(game.console(), game.finishes, attempt.position(), layout.board());
    round = new Round(game, stage, attempt);
    hand = new Hand(round, stage, game.sounds);
    panning = new Panning(stage, hand);
  }

  @Override
  public boolean boardKeepsKeys() {
    return true;
  }

  @Override
  public void tick() {
    // The tubes hold still while a pointer is aiming at them.
    if (!hand.gripping()) {
      stage.moveView();
    }
    stage.tick();
    round.tick();
  }

  @Override
  public void resized(Rect window) {
    layout = PlayLayout.of(window);
    stage.fit(layout.board());
  }

  @Override
  public Rect toastArea(Rect window) {
    return layout.board();
  }

  @Override
  public PointerHandler pointers() {
    return panning;
  }

  @Override
  public void zoom(Pointer at, double factor) {
    panning.zoom(at, factor);
  }

  @Override
  public void interrupted() {
    hand.putBack();
  }

  @Override
  public void replaced() {
    round.abandon();
  }

  @Override
  public void back() {
    if (!hand.putBack() && !round.position().won()) {
      click(this::leave);
    }
  }

  @Override
  public void keyDown(Key key) {
    Optional<Direction> way = Direction.ofKeyExcept(key, "hruz");
    if (way.isPresent()) {
      hand.step(way.get());
    } else if (key.name().equals("z") || key.name().equals("u") || key.name().equals("backspace")) {
      undoByKey();
    } else if (!key.repeat() && !key.ctrl() && !key.alt()) {
      switch (key.name()) {
        case "space", "enter" -> hand.toggle();
        case "h" -> hint();
        case "r" -> click(this::restart);
        case "+", "=" -> zoomByKey(ZOOM_STEP);
        case "-" -> zoomByKey(1 / ZOOM_STEP);
        default -> {}
      }
    }
  }

  @Override
  public void padDown(PadButton button) {
    switch (button.name()) {
      case "a" -> hand.toggle();
      case "x" -> undoByKey();
      case "y" -> hint();
      case "start" -> click(this::leave);
      case "rt" -> zoomByKey(ZOOM_STEP);
      case "lt" -> zoomByKey(1 / ZOOM_STEP);
      default -> Direction.ofPad(button).ifPresent(hand::step);
    }
  }

  @Override
  public void draw(Frame frame, Ui ui) {
    drawMarks(stage.draw(frame), ui);
    declareTubes(frame);
    Level level = round.attempt().level();
    boolean playing = !round.position().won();
    boolean daily = level.daily();
    String name = Signs.name(daily, level.number());
    Button.icon("home", daily ? "Title" : "Levels", daily ? Icon.HOME : Icon.GRID, this::leave)
        .draw(ui, layout.left(0));
    Button.icon("restart", "Restart", Icon.RESTART, this::restart).draw(ui, layout.left(1));
    Signs.heading(ui, name, layout.title(), game.finishes.palette());
    ui.region(
        Region.label("level", name, layout.title())
            .value(daily ? "daily" : Integer.toString(level.number())));
    Button.icon("hint", "Hint", Icon.HINT, this::hint)
        .accented()
        .value(round.hint().map(move -> id(move.from()) + " " + id(move.to())).orElse(""))
        .draw(ui, layout.right(1));
    Button.icon("undo", round.undoesRestart() ? "Undo the restart" : "Undo", Icon.UNDO, this::undo)
        .enabled(round.canUndo())
        .draw(ui, layout.right(0));
    Button.icon("help", "How to play", Icon.HELP, game::openHelp)
        .enabled(playing)
        .draw(ui, layout.help());
    Chip.of("moves", "Moves", Integer.toString(round.attempt().moves().size()))
        .draw(ui, layout.moves());
    Chip.of("par", "Par", Integer.toString(level.par())).draw(ui, layout.par());
    game.muteButton().draw(ui, layout.mute());
    drawPanel(ui);
  }

  /** News of a dead end takes the challenges' place, and leaves the tubes and buttons in reach. */
  private void drawPanel(Ui ui) {
    ui.panel(layout.panel());
    Rect inner = Layout.trim(layout.panel(), 8, 5, 8, 9);
    OptionalInt tooMany = round.movesTooMany();
    boolean stuck = round.position().stuck();
    Button restart = Button.icon("stuck-restart", "Restart", Icon.RESTART, this::restart);
    if (tooMany.isPresent()) {
      int count = tooMany.getAsInt();
      Signs.notice(
          ui,
          inner,
          stuck ? "stuck" : "dead-end",
          "No solution from here. Go back " + (count == 1 ? "1 move?" : count + " moves?"),
          Button.primary("go-back", "Go Back", () -> goBack(count)).value(Integer.toString(count)),
          restart);
    } else if (stuck) {
      Signs.notice(
          ui,
          inner,
          "stuck",
          round.position().moves().isEmpty()
              ? "There are no moves left."
              : "The moves left only go round in a circle.",
          Button.primary("stuck-undo", "Undo", this::undo),
          restart);
    } else {
      Challenges.draw(ui, inner, round.attempt(), game.finishes.palette(), "challenge-");
    }
  }

  private void drawMarks(Scene scene, Ui ui) {
    Palette palette = game.finishes.palette();
    Viewpoint view = stage.view();
    round.hint().ifPresent(move -> HintArrow.draw(ui.canvas(), view, move, palette.hint()));
    Optional<Overview> overview = view.overview();
    overview.ifPresent(strip -> ui.panel(strip.area()));
    for (int tube : view.rack.tubes()) {
      Color mark = markOf(tube, palette);
      if (mark.alpha() > 0) {
        stage.mark(scene, tube, mark);
      }
      overview.ifPresent(
          strip ->
              strip.drawTube(
                  ui,
                  tube,
                  round.position().tube(tube),
                  hand.held().orElse(-1) == tube,
                  mark,
                  palette));
    }
  }

  /** The colour that a tube is ringed in, which for most is clear. */
  private Color markOf(int tube, Palette palette) {
    if (hand.cursor().orElse(-1) == tube && game.boardFocused() && !round.position().won()) {
      return palette.cursor();
    }
    return round.hint().filter(move -> move.from() == tube || move.to() == tube).isPresent()
        ? palette.hint()
        : Color.CLEAR;
  }

  /** From the rules' position, so no flying ball ever changes a region. */
  private void declareTubes(Frame frame) {
    for (int tube : stage.view().rack.tubes()) {
      String balls =
          round
              .position()
              .tube(tube)
              .chars()
              .mapToObj(ball -> Palette.name((char) ball))
              .collect(Collectors.joining(", "));
      String label =
          (balls.isEmpty() ? "Empty tube" : "Tube of " + balls)
              + (hand.held().orElse(-1) == tube ? ", top ball lifted" : "");
      frame.region(
          Region.piece(id(tube), label, stage.view().bounds(tube))
              .value(round.position().notation(tube)));
    }
    hand.cursor()
        .ifPresent(
            tube ->
                frame.region(
                    Region.label("cursor", "Cursor", stage.view().bounds(tube)).value(id(tube))));
  }

  private void leave() {
    game.leave(round.attempt().level().daily());
  }

  private void hint() {
    hand.putBack();
    round.askForHint();
  }

  private void undoByKey() {
    if (round.canUndo()) {
      click(this::undo);
    }
  }

  private void undo() {
    hand.putBack();
    round.undo();
  }

  private void goBack(int count) {
    hand.putBack();
    round.goBack(count);
  }

  private void zoomByKey(double factor) {
    stage.view().zoomBy(factor);
    hand.cursor().ifPresent(stage.view()::reveal);
  }

  private void restart() {
    hand.putBack();
    if (round.position().won()) {
      game.play(Attempt.of(round.attempt().level()));
    } else {
      round.restart();
    }
  }

  private void click(Runnable action) {
    game.sounds.click();
    action.run();
  }

  private static String id(int tube) {
    return "tube-" + tube;
  }
}
