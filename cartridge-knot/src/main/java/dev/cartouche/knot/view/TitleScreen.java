package dev.cartouche.knot.view;

import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Measure;
import dev.cartouche.kit.ui.Screen;
import dev.cartouche.kit.ui.Text;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.knot.rules.Attempt;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import java.util.List;
import java.util.Optional;

/** The game's name over a tangle that plays with itself. */
final class TitleScreen implements Screen {
  private static final String TAGLINE = "Untangle colourful ropes on a cosy wooden board";
  private static final double GAP = 12;

  private record Places(
      Rect logo, Rect tagline, Rect board, Rect play, Rect others, Table.Size table) {}

  private final KnotGame game;
  private final Showpiece showpiece;
  private Places places;

  TitleScreen(KnotGame game) {
    this.game = game;
    places = arrange(game.console().window());
    showpiece = new Showpiece(game.console(), game.surfaces, places.board(), places.table());
  }

  @Override
  public void tick() {
    showpiece.tick();
  }

  @Override
  public void resized(Rect window) {
    places = arrange(window);
    showpiece.fit(places.board(), places.table());
  }

  @Override
  public void draw(Frame frame, Ui ui) {
    showpiece.draw(frame);
    Logo.draw(ui.canvas(), places.logo(), game.surfaces.palette());
    ui.region(Region.label("title", "Knot Master 3D", places.logo()));
    Text.paragraph(
        ui.canvas(), TAGLINE, places.tagline(), ui.style(Measure.BODY, Tone.INK).centered());
    ui.region(Region.label("tagline", TAGLINE, places.tagline()));
    Button.primary("play", "Play", game::openLevels).icon(Icon.PLAY).draw(ui, places.play());
    Button help =
        Button.secondary("how-to-play", "How to Play", () -> game.showCard(() -> Cards.help(game)));
    Optional<Attempt> unfinished = game.progress.latest();
    if (unfinished.isPresent()) {
      List<Rect> halves = Layout.row(places.others(), 2, GAP);
      Button.secondary("continue", "Continue", () -> game.play(unfinished.get()))
          .value(Integer.toString(unfinished.get().level()))
          .draw(ui, halves.get(0));
      help.draw(ui, halves.get(1));
    } else {
      help.draw(ui, places.others());
    }
    PlayLayout corners = PlayLayout.of(ui.window());
    game.exitButton().draw(ui, Layout.isWide(ui.window()) ? corners.right(1) : corners.left(0));
    game.muteButton().draw(ui, corners.right(0));
  }

  /** A square for the board, with room for its table to its left. */
  private static Rect beside(Rect window, Rect column) {
    Rect free = Layout.trim(window, column.right() + 10, 62, 10, 10);
    double side = Math.min(free.width() / 1.2, free.height() / 0.95);
    return Rect.around(
        Math.max(free.centerX(), free.x() + 0.7 * side), free.centerY(), side, 0.95 * side);
  }

  private static Places arrange(Rect window) {
    boolean wide = Layout.isWide(window);
    boolean small = wide ? window.height() < 460 : window.height() < 800;
    Rect column = wide ? Layout.left(window, Math.max(300, 0.42 * window.width())) : window;
    column = Layout.centered(column.inset(small ? 14 : 24), 400, wide ? 460 : window.height());
    // Upright, the logo must pass between the buttons in the corners.
    double logoWidth = wide ? 0.92 * column.width() : window.width() - 150;
    double logoHeight =
        Math.min(Math.min(190, logoWidth / Logo.SHAPE), window.height() * (wide ? 0.33 : 0.18));
    Rect logo =
        Layout.centered(Layout.top(column, logoHeight), Logo.SHAPE * logoHeight, logoHeight);
    boolean oneLine = column.width() >= 396;
    Rect tagline = Rect.of(column.x(), logo.bottom() + 6, column.width(), oneLine ? 24 : 46);
    tagline = Layout.centered(tagline, oneLine ? 400 : 250, tagline.height());
    Rect others = Layout.bottom(column, small ? 52 : 60);
    double playHeight = small ? 62 : 78;
    Rect play = Rect.of(column.x(), others.y() - GAP - playHeight, column.width(), playHeight);
    Rect board =
        wide
            ? beside(window, column)
            : Layout.trim(
                window,
                10,
                tagline.bottom() + 0.045 * window.height(),
                10,
                window.height() - play.y() + 18);
    return new Places(
        logo, tagline, board, play, others, wide ? Table.Size.SMALL : Table.Size.LARGE);
  }
}
