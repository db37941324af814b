package dev.cartouche.nonogram.view;

import dev.cartouche.kit.motion.Ticks;
import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Direction;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Measure;
import dev.cartouche.kit.ui.PointerHandler;
import dev.cartouche.kit.ui.Screen;
import dev.cartouche.kit.ui.Text;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.nonogram.play.Attempt;
import dev.cartouche.nonogram.play.Place;
import dev.cartouche.nonogram.play.Tool;
import dev.cartouche.nonogram.rules.Clues;
import dev.cartouche.nonogram.rules.Puzzle;
import dev.cartouche.nonogram.save.Option;
import dev.cartouche.nonogram.save.Slot;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Key;
import dev.cartouche.spi.PadButton;
import dev.cartouche.spi.PadStick;
import dev.cartouche.spi.Pointer;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.TextStyle;
import java.util.List;

/** A puzzle being played: the grid, and the controls round it. */
final class PlayScreen implements Screen {
  /** Long enough to see the last wrong cube go. */
  private static final double SECONDS_BEFORE_DEFEAT = 0.6;

  final Round round;

  private final NonogramGame game;
  private final Grid grid;
  private final Hand hand;
  private PlayLayout layout;
  private double lostFor;

  PlayScreen(NonogramGame game, Slot slot, Attempt attempt, Grid grid) {
    this.game = game;
    this.grid = grid;
    layout = PlayLayout.of(game.console().window(), attempt.puzzle().clues());
    round = new Round(game, slot, attempt, grid);
    hand = new Hand(round, grid.view);
    lostFor = attempt.isLost() ? SECONDS_BEFORE_DEFEAT : 0;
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
  public void zoom(Pointer at, double factor) {
    hand.zoom(at, factor);
  }

  @Override
  public void keyDown(Key key) {
    var way = Direction.ofKey(key).filter(unused -> !Order.binds(key));
    steer(() -> way.ifPresentOrElse(hand::step, () -> obey(Order.ofKey(key))));
  }

  @Override
  public void padDown(PadButton button) {
    steer(
        () -> Direction.ofPad(button).ifPresentOrElse(hand::step, () -> obey(Order.ofPad(button))));
  }

  @Override
  public void keyUp(Key key) {
    hand.letGo(Order.ofRelease(key));
  }

  @Override
  public void padUp(PadButton button) {
    hand.letGo(Order.ofPad(button));
  }

  @Override
  public void padStick(PadStick stick) {
    if (stick.name().equals("right")) {
      hand.stick(stick.x(), stick.y());
    }
  }

  @Override
  public void interrupted() {
    hand.putBack();
  }

  /** Settles the last stroke before anything else happens, since it may win the puzzle. */
  private void steer(Runnable action) {
    if (hand.settle()) {
      action.run();
    }
  }

  private void obey(Order order) {
    switch (order) {
      case USE, CROSS -> hand.hold(order);
      case UNDO -> round.undo();
      case REDO -> round.redo();
      case HINT -> round.askForHint();
      case ZOOM_IN -> hand.zoom(1);
      case ZOOM_OUT -> hand.zoom(-1);
      case NEXT_ZOOM -> hand.nextZoom();
      case SHOW_ALL -> grid.view.showAll();
      case SWITCH_TOOL -> click(hand::switchTool);
      case PREVIOUS_INK -> click(() -> hand.pick(hand.ink() - 1));
      case NEXT_INK -> click(() -> hand.pick(hand.ink() + 1));
      case PENCIL -> switchPencil();
      case TICK_ROW, TICK_COLUMN -> hand.tickNext(order == Order.TICK_ROW);
      case CAMERA -> click(this::switchCamera);
      case LIVES -> click(this::switchLives);
      case MENU -> click(this::openMenu);
      case NONE -> {}
    }
  }

  @Override
  public void back() {
    steer(
        () -> {
          if (!hand.putBack()) {
            click(this::openMenu);
          }
        });
  }

  @Override
  public void tick() {
    grid.tick();
    grid.view.showSymbols(game.console().preferences().colorSymbols());
    if (game.windowFocused() && !game.cardOpen()) {
      round.passTime(Ticks.SECONDS);
    }
    if (hand.tool() == Tool.PENCIL && !game.library.isOn(Option.PENCIL)) {
      hand.switchPencil();
    }
    steer(hand::tick);
    if (round.attempt().isLost() && !game.cardOpen()) {
      lostFor += Ticks.SECONDS;
      if (lostFor >= SECONDS_BEFORE_DEFEAT) {
        game.showCard(() -> Cards.defeat(game, round.slot, round.attempt().puzzle()));
      }
    }
  }

  @Override
  public void resized(Rect window) {
    layout = PlayLayout.of(window, clues());
    grid.view.fit(layout.board());
  }

  @Override
  public Rect toastArea(Rect window) {
    return layout.board();
  }

  @Override
  public void draw(Frame frame, Ui ui) {
    Palette palette = game.palette();
    Sky.draw(frame, palette, layout.board(), game.seconds());
    grid.draw(frame, palette, hand.pointed(), round.hint(), game.seconds());
    round
        .hint()
        .ifPresent(
            hint ->
                grid.ring(
                    ui.canvas(),
                    hint.marks().stream().map(Place::of).toList(),
                    hint.mistake() ? palette.cross() : palette.hint()));
    if (game.boardFocused()) {
      hand.cursor().ifPresent(place -> drawCursor(ui, place));
    }
    drawTitle(ui);
    Advice.draw(ui, layout.note(), round, grid.view, hand.pointed());
    drawThumbControls(ui);
    Button.icon("menu", "Menu", Icons.MENU, this::openMenu).draw(ui, layout.menu());
    Button.icon("help", "Help", Icon.HELP, () -> game.showCard(() -> Cards.help(game)))
        .draw(ui, layout.help());
    boolean tilted = game.library.tilted();
    Button.icon("camera", "Camera", tilted ? Icons.TILTED : Icons.FLAT, this::switchCamera)
        .value(tilted ? "tilted" : "top")
        .draw(ui, layout.camera());
    game.muteButton().draw(ui, layout.mute());
    round
        .stroke()
        .filter(stroke -> stroke.length() > 1)
        .ifPresent(stroke -> Controls.length(ui, stroke, grid.view.bounds(stroke.end())));
  }

  private void drawCursor(Ui ui, Place place) {
    grid.ring(ui.canvas(), List.of(place), game.palette().cursor());
    Rect bounds = grid.view.bounds(place).intersect(grid.view.port());
    ui.region(Region.label("cursor", "Cursor", bounds).value(place.row() + "-" + place.column()));
  }

  private void drawTitle(Ui ui) {
    Puzzle puzzle = round.attempt().puzzle();
    Rect area = layout.title();
    ui.label(
        "title",
        Names.title(round.slot, puzzle),
        Layout.top(area, 29),
        ui.style(Measure.TITLE, Tone.INK).size(23).centered());
    boolean file = round.slot.kind() == Slot.Kind.FILE;
    Rect below = Layout.trim(area, 0, 29, 0, 0);
    String text = file ? Names.verdict(puzzle.verdict()) : Names.size(puzzle);
    TextStyle small = ui.style(Measure.SMALL, Tone.SOFT_INK).size(15).centered();
    if (game.library.isOn(Option.TIME)) {
      String time = Names.time(round.seconds());
      Rect clock = Layout.right(below, 0.4 * below.width());
      Text.fit(ui.canvas(), time, clock, small.weight(600).color(ui.color(Tone.INK)));
      ui.region(Region.label("time", time, clock).value(Integer.toString(round.seconds())));
      below = Layout.trim(below, 0, 0, clock.width(), 0);
    }
    Text.fit(ui.canvas(), text, below, small);
    ui.region(
        file
            ? Region.label("verdict", text, below).value(puzzle.verdict().id())
            : Region.label("size", text, below));
  }

  private void drawThumbControls(Ui ui) {
    Attempt attempt = round.attempt();
    Button.icon("undo", "Undo", Icon.UNDO, round::undo)
        .enabled(!attempt.done().isEmpty())
        .draw(ui, layout.undo());
    Button.icon("redo", "Redo", Icon.REDO, round::redo)
        .enabled(!attempt.undone().isEmpty())
        .draw(ui, layout.redo());
    boolean pencils = game.library.isOn(Option.PENCIL);
    if (clues().inColor()) {
      int chosen = hand.tool() == Tool.FILL ? hand.ink() : -1;
      Swatches.drawPalette(
          ui, layout.swatches(), clues(), chosen, grid.view.showsSymbols(), hand::pick);
      Controls.cross(ui, layout.tool(pencils), game.palette(), hand.tool(), hand::switchTool);
    } else {
      Controls.tool(ui, layout.tool(pencils), game.palette(), hand.tool(), hand::switchTool);
    }
    if (pencils) {
      boolean on = hand.tool() == Tool.PENCIL;
      Button pencil =
          Button.icon("pencil", "Pencil", Icons.PENCIL, hand::switchPencil)
              .value(on ? "on" : "off");
      (on ? pencil.accented() : pencil).draw(ui, layout.pencil());
    }
    boolean zooms = grid.view.wantsZoomButtons();
    Controls.hint(ui, layout.hint(zooms), attempt.hints(), round::askForHint);
    if (attempt.offersLives()) {
      Controls.lives(
          ui,
          layout.lives(zooms),
          game.palette(),
          round.livesOn(),
          attempt.hearts(),
          this::switchLives);
    }
    Viewport view = grid.view;
    if (zooms) {
      List<Rect> keys = Layout.row(layout.zoom(), 3, 4);
      Button.icon("zoom-out", "Zoom out", Icons.ZOOM_OUT, () -> hand.zoom(-1))
          .enabled(view.isZoomed())
          .draw(ui, keys.get(0));
      Button.icon("zoom-in", "Zoom in", Icons.ZOOM_IN, () -> hand.zoom(1))
          .enabled(view.canZoomIn())
          .draw(ui, keys.get(1));
      Button pan =
          Button.icon("pan", "Drag to move the grid", Icons.PAN, hand::switchPan)
              .enabled(view.isZoomed())
              .value(hand.pans() ? "on" : "off");
      (hand.pans() ? pan.accented() : pan).draw(ui, keys.get(2));
    }
  }

  private Clues clues() {
    return round.attempt().puzzle().clues();
  }

  private void switchPencil() {
    if (game.library.isOn(Option.PENCIL)) {
      click(hand::switchPencil);
    }
  }

  private void switchCamera() {
    game.library.setTilted(!game.library.tilted());
    grid.tilt(game.library.tilted());
  }

  private void switchLives() {
    if (round.attempt().offersLives() && !round.attempt().isLost()) {
      game.library.setLives(!game.library.lives());
      round.say(
          round.livesOn()
              ? "Lives are on: a wrong fill costs a heart."
              : "Lives are off: nothing is judged until the end.");
      round.judgeEarlierMoves();
    }
  }

  private void openMenu() {
    round.save(); // Keeps the time since the last move, should the player leave from here.
    game.showCard(() -> Cards.menu(game, round));
  }

  private void click(Runnable action) {
    game.sounds.click();
    action.run();
  }
}
