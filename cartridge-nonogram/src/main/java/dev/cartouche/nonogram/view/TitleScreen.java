package dev.cartouche.nonogram.view;

import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Screen;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.nonogram.pictures.Picture;
import dev.cartouche.nonogram.pictures.Pictures;
import dev.cartouche.nonogram.save.Slot;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Gradient;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.TextStyle;
import java.util.List;
import java.util.stream.IntStream;

/** The first screen: the name, a turning model, and the ways in. */
final class TitleScreen implements Screen {
  /** Shown until the player has a picture of their own that is further on. */
  private static final String SHOWPIECE = "Toadstool";

  private static final double CORNER = 68;
  private static final double GAP = 10;
  private static final double BUTTONS_HEIGHT = 4 * 54 + 3 * GAP;

  private final NonogramGame game;
  private final Model model;
  private final Button main;

  TitleScreen(NonogramGame game) {
    this.game = game;
    List<Picture> pictures = Pictures.all();
    int shown =
        IntStream.range(0, pictures.size())
            .filter(
                i ->
                    pictures.get(i).name().equals(SHOWPIECE)
                        || game.library.isFinished(Slot.level(i + 1)))
            .max()
            .orElse(0);
    model = new Model(Artwork.of(pictures.get(shown)));
    Slot next = game.library.nextUnfinished(0).orElse(Slot.level(1));
    main =
        game.library
            .inProgress()
            .map(slot -> Button.primary("continue", "Continue", () -> game.resume(slot)))
            .orElseGet(() -> Button.primary("play", "Play", () -> game.resume(next)))
            .icon(Icon.PLAY);
  }

  @Override
  public void draw(Frame frame, Ui ui) {
    Rect window = ui.window();
    Rect logo;
    Rect stage;
    Rect buttons;
    if (Layout.isWide(window)) {
      Rect page = Layout.centered(window.inset(12), 2 * window.height(), window.height());
      List<Rect> halves = Layout.row(page, 2, 12);
      Rect side = Layout.centered(halves.get(1), 400, 420);
      stage = halves.get(0).inset(Math.max(24, page.height() * 0.08));
      buttons =
          Layout.bottom(side, side.height() < 380 ? 4 * Layout.TOUCH + 3 * GAP : BUTTONS_HEIGHT);
      double underMute =
          side.y() < CORNER ? Math.max(0, side.right() + CORNER - window.right()) : 0;
      logo = Layout.trim(side, underMute, 0, underMute, buttons.height() + 12);
    } else {
      Rect page = Layout.trim(window, 20, window.height() * 0.085, 20, window.height() * 0.05);
      logo = Layout.top(page, Math.min(150, page.height() * 0.2));
      buttons = Layout.centered(Layout.bottom(page, BUTTONS_HEIGHT), 380, BUTTONS_HEIGHT);
      stage = Layout.trim(page, 24, logo.height() + 10, 24, buttons.height() + 20);
    }
    Sky.draw(frame, game.palette(), stage, game.seconds());
    double scale = model.scaleIn(stage);
    Floor floor = new Floor(0, 0, scale, 1);
    double sway = ui.reducedMotion() ? 1 : Math.cos(game.seconds() * 0.5);
    model.draw(
        frame.scene(floor.camera(window), Sky.onModel(floor)),
        floor
            .facing(stage.centerX(), stage.centerY(), 0)
            .rotateX(0.16)
            .rotateY(-0.42 * sway)
            .scale(scale));
    drawLogo(ui, logo);
    drawButtons(ui, buttons);
    game.drawCorners(ui);
  }

  private void drawButtons(Ui ui, Rect area) {
    List<Rect> rows = Layout.column(area, 4, GAP);
    List<Rect> pair = Layout.row(rows.get(2), 2, GAP);
    List<Rect> last = Layout.row(rows.get(3), 2, GAP);
    main.draw(ui, rows.get(0));
    game.daily().drawButtons(ui, rows.get(1), game::playDaily, game::showStreak);
    Button.secondary("gallery", "Gallery", () -> game.openGallery(Slot.level(1)))
        .icon(Icon.GRID)
        .draw(ui, pair.get(0));
    Button.secondary("endless", "Endless", () -> game.showCard(() -> Cards.endless(game)))
        .icon(Icon.SHUFFLE)
        .draw(ui, pair.get(1));
    game.openButton("Open File").draw(ui, last.get(0));
    Button.secondary("how-to-play", "How to Play", () -> game.showCard(() -> Cards.help(game)))
        .icon(Icon.HELP)
        .draw(ui, last.get(1));
  }

  /** The name as a row of the puzzle: a letter to a cube. */
  private void drawLogo(Ui ui, Rect area) {
    String name = "NONOGRAM";
    double cell = Math.min(Math.min(58, area.width() / name.length()), area.height() / 1.9);
    Rect row =
        Rect.around(area.centerX(), area.centerY() + 0.36 * cell, cell * name.length(), cell);
    Canvas canvas = ui.canvas();
    TextStyle letter = TextStyle.of(0.7 * cell, ui.color(Tone.ON_TOAST)).bold().centered();
    canvas.text(
        "3D Voxel",
        row.centerX(),
        row.y() - 0.45 * cell,
        letter.size(0.6 * cell).color(ui.color(Tone.INK)).weight(600));
    List<Rect> cubes = Layout.row(row, name.length(), 0.08 * cell);
    for (int i = 0; i < name.length(); i++) {
      Rect top = Layout.top(cubes.get(i), cubes.get(i).width());
      boolean first = i < name.length() / 2;
      Color color = first ? game.palette().logo() : ui.color(Tone.ACCENT);
      canvas.box(top.translate(0, 0.14 * cell), 0.16 * cell, color.mix(Color.BLACK, 0.38));
      canvas.box(top, 0.16 * cell, Gradient.vertical(top, color.mix(Color.WHITE, 0.1), color));
      canvas.text(
          name.substring(i, i + 1),
          top.centerX(),
          top.centerY(),
          letter.color(ui.color(first ? Tone.ON_TOAST : Tone.ON_ACCENT)));
    }
    ui.region(Region.label("title", "3D Voxel Nonogram", Layout.trim(row, 0, -0.7 * cell, 0, 0)));
  }
}
