package dev.cartouche.nonogram.view;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Confetti;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Measure;
import dev.cartouche.kit.ui.PointerHandler;
import dev.cartouche.kit.ui.Screen;
import dev.cartouche.kit.ui.Text;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.nonogram.pictures.Pictures;
import dev.cartouche.nonogram.play.Attempt;
import dev.cartouche.nonogram.rules.Board;
import dev.cartouche.nonogram.rules.Cell;
import dev.cartouche.nonogram.rules.Puzzle;
import dev.cartouche.nonogram.save.Option;
import dev.cartouche.nonogram.save.Slot;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Material;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.Scene;
import dev.cartouche.spi.Transform;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The cubes take on their colours and merge, then rise as one model under confetti. */
final class VictoryScreen implements Screen {
  private static final double MERGE_SECONDS = 0.75;
  private static final double RISE_SECONDS = 0.7;

  private final NonogramGame game;
  private final Slot slot;
  private final Puzzle puzzle;
  private final Grid grid;
  private final Artwork art;
  private final Model model;
  private final Turntable turntable = new Turntable();
  private final double began;
  private final int solvedIn;
  private final String note;
  private final Button next;

  VictoryScreen(NonogramGame game, Slot slot, Attempt won, Grid grid) {
    this.game = game;
    this.slot = slot;
    this.grid = grid;
    puzzle = won.puzzle();
    art = Artwork.of(slot, puzzle.clues(), won.board());
    model = new Model(art);
    began = game.seconds();
    solvedIn = won.notes().seconds();
    note = note();
    next = next();
    grid.view.showAll();
  }

  @Override
  public void back() {
    game.openGallery(slot);
  }

  @Override
  public void tick() {
    grid.tick();
    if (game.seconds() - began > MERGE_SECONDS) {
      turntable.tick(game.console().preferences().reducedMotion() ? 0.4 : 1);
    }
  }

  @Override
  public PointerHandler pointers() {
    return turntable;
  }

  @Override
  public void resized(Rect window) {
    grid.view.fit(PlayLayout.of(window, puzzle.clues()).board());
  }

  @Override
  public void draw(Frame frame, Ui ui) {
    double age = game.seconds() - began;
    Rect page = Layout.trim(ui.window(), 14, 64, 14, 16);
    boolean wide = Layout.isWide(ui.window());
    double side = Math.min(400, page.width() * 0.42);
    Rect words =
        wide
            ? Layout.centered(Layout.right(page, side), 360, 216)
            : Layout.centered(Layout.bottom(page, Math.max(216, page.height() * 0.3)), 400, 216);
    Rect stage =
        wide
            ? Layout.trim(ui.window(), 64, 20, side + 30, 20)
            : Layout.trim(page, 10, 0, 10, page.bottom() - words.y() + 8);
    double risen = Ease.smooth((age - MERGE_SECONDS) / RISE_SECONDS);
    Rect port = grid.view.port();
    Rect center =
        Rect.around(
            Ease.mix(port.centerX(), stage.centerX(), risen),
            Ease.mix(port.centerY(), stage.centerY(), risen),
            1,
            1);
    Sky.draw(frame, game.palette(), center, game.seconds());
    Floor floor = grid.floor();
    Scene scene =
        frame.scene(
            floor.camera(ui.window()), age < MERGE_SECONDS ? Sky.LIGHT : Sky.onModel(floor));
    if (age < MERGE_SECONDS) {
      grid.slab.draw(scene, floor.world(), game.palette());
      drawMerging(scene, floor.world(), age / MERGE_SECONDS);
      grid.strips.draw(ui.canvas().fade(3 * (1 - age / MERGE_SECONDS)), game.palette(), Map.of());
      grid.declare(frame);
    } else {
      drawShrinkingSlab(scene, floor, risen);
      drawModel(scene, floor, stage, risen);
      String degrees = Long.toString(Math.round(Math.toDegrees(turntable.yaw())));
      ui.region(
          Region.piece("model", "The picture, which a drag turns", stage)
              .value(turntable.isHeld() ? degrees : ""));
    }
    Confetti.draw(ui, age - MERGE_SECONDS);
    ui.region(Region.label("result", puzzle.name(), Layout.top(words, 50)));
    if (age >= MERGE_SECONDS) {
      drawWords(ui.through(ui.canvas().fade(risen)), words);
    }
    game.drawCorners(ui);
  }

  /** A wave runs from the top left, swelling each cube to its neighbours and colouring it. */
  private void drawMerging(Scene scene, Transform world, double progress) {
    Board board = art.board();
    Color navy = game.palette().cube();
    for (int row = 0; row < board.height(); row++) {
      for (int column = 0; column < board.width(); column++) {
        double delay = 0.6 * (row + column) / (board.width() + board.height());
        double t = Ease.smooth((progress - delay) / 0.4);
        Transform place = world.translate(column + 0.5, 0, row + 0.5);
        if (art.has(row, column)) {
          Material color =
              Material.of(
                      (puzzle.clues().inColor() ? art.color(row, column) : navy)
                          .mix(art.color(row, column), 4 * t - 1.5))
                  .roughness(1);
          double width = t < 0.5 ? 1 + 0.2 * t : 1;
          scene.add(
              t < 0.5 ? grid.marks.mesh() : Meshes.BLOCK,
              color,
              place.scale(width, 1 + 0.7 * Math.sin(Math.PI * t), width));
        } else if (grid.marks.board().at(row, column) == Cell.CROSSED && t < 0.9) {
          scene.add(
              Meshes.CROSS,
              Slab.flat(game.palette().cross()),
              place.translate(0, 0.04, 0).scale(1 - t));
        }
      }
    }
  }

  private void drawShrinkingSlab(Scene scene, Floor floor, double risen) {
    double size = 1 - 1.4 * risen;
    if (size > 0.05) {
      double x = puzzle.width() / 2.0;
      double z = puzzle.height() / 2.0;
      grid.slab.draw(
          scene, floor.world().translate(x, 0, z).scale(size).translate(-x, 0, -z), game.palette());
    }
  }

  private void drawModel(Scene scene, Floor floor, Rect stage, double risen) {
    Rect extent = model.extent();
    double x =
        Ease.mix(
            floor.left() + (extent.centerX() - 0.1 * floor.tilt()) * floor.cell(),
            stage.centerX(),
            risen);
    double y =
        Ease.mix(
            floor.top() + (extent.centerY() - 0.2 * floor.tilt()) * floor.cell(),
            stage.centerY(),
            risen);
    double scale = Ease.mix(floor.cell(), model.scaleIn(stage), risen);

    double clearOfSlab = scale * Math.hypot(puzzle.width(), puzzle.height()) / 2;
    model.draw(
        scene,
        floor
            .facing(x, y, clearOfSlab)
            .rotateX(turntable.pitch())
            .rotateY(turntable.yaw())
            .scale(scale));
  }

  private void drawWords(Ui ui, Rect area) {
    Text.fit(
        ui.canvas(),
        puzzle.name(),
        Layout.top(area, 50),
        ui.style(Measure.TITLE, Tone.INK).size(42).centered());
    ui.label(
        "result-note",
        note + (game.library.isOn(Option.TIME) ? "  ·  " + Names.time(solvedIn) : ""),
        Rect.of(area.x(), area.y() + 51, area.width(), 26),
        ui.style(Measure.BODY, Tone.SOFT_INK).centered());
    Rect buttons = Layout.bottom(area, 122);
    List<Rect> lower = Layout.row(Layout.bottom(buttons, 52), 2, 10);
    next.draw(ui, Layout.top(buttons, 60));
    Button.secondary("replay", "Replay", () -> game.play(slot, Attempt.at(puzzle)))
        .icon(Icon.RESTART)
        .draw(ui, lower.get(0));
    Button.secondary("gallery", "Gallery", this::back).icon(Icon.GRID).draw(ui, lower.get(1));
  }

  private String note() {
    return switch (slot.kind()) {
      case PICTURE -> {
        int total = Pictures.all().size();
        int finished = game.library.finishedPictures();
        yield finished == total
            ? "All " + total + " pictures found!"
            : finished + " of " + total + " pictures found";
      }
      case DAILY -> {
        int days = game.library.daysWon().streak(game.console().today());
        yield days < 2 ? "Another comes each day" : days + " days in a row";
      }
      case ENDLESS, FILE -> "Solved  ·  " + Names.size(puzzle);
    };
  }

  private Button next() {
    if (slot.kind() == Slot.Kind.ENDLESS) {
      return next("Another One", game::generate);
    }
    Optional<Slot> picture =
        game.library.nextUnfinished(slot.kind() == Slot.Kind.PICTURE ? slot.number() : 0);
    return game.library
        .nextInPack(slot)
        .map(other -> next("Next Puzzle", () -> game.resume(other)))
        .or(() -> picture.map(level -> next("Next Picture", () -> game.resume(level))))
        .orElseGet(() -> next("Endless", () -> game.showCard(() -> Cards.endless(game))));
  }

  private static Button next(String label, Runnable action) {
    return Button.primary("next", label, action).icon(Icon.NEXT);
  }
}
