package dev.cartouche.shelf;

import dev.cartouche.core.host.Online;
import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Measure;
import dev.cartouche.kit.ui.Scroller;
import dev.cartouche.kit.ui.Text;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.TextStyle;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Where a player installs the games at an address, and checks for updates. */
final class OnlineScreen {
  private static final double MARGIN = 14;
  private static final double WIDEST = 720;
  private static final double ROW = 52;
  private static final double GAP = 10;
  private static final int MOST_LINES = 24;
  private static final String ADVICE =
      "Give the address of a site of games, or of one jar. Nothing is fetched until you ask.";

  final AddressField address;
  private final Online online;
  private final Scroller scroller = new Scroller();

  /** The ids whose switch the player has moved from where it started. */
  private final Set<String> switched = new HashSet<>();

  private boolean updating;
  private boolean searched;

  OnlineScreen(Online online, Supplier<String> clipboard) {
    this.online = online;
    address = new AddressField(clipboard);
  }

  void draw(Ui ui, Palette palette, Rect port, Runnable back) {
    Rect column = Layout.centered(port, Math.min(WIDEST, port.width() - 2 * MARGIN), port.height());
    boolean idle = online.activity().isEmpty();
    Rect bar = Layout.top(column.translate(0, MARGIN), ROW);
    Button.icon("back", "Back to the cartridges", Icon.BACK, back).draw(ui, Layout.left(bar, ROW));
    List<Online.Game> games = online.games();
    drawAction(ui, palette, Layout.trim(bar, ROW + MARGIN, 0, 0, 0), games);

    double height = formHeight(column) + reportHeight(ui, column.width());
    for (Online.Game game : games) {
      height += new OfferPanel(game).height(ui, column.width()) + MARGIN;
    }
    Rect list = Layout.trim(port, 0, ROW + MARGIN + 6, 0, 0);
    Rect content = Rect.of(column.x(), list.y() + 8, column.width(), height);
    scroller.draw(
        ui,
        list,
        height + MARGIN,
        in -> {
          drawForm(in, content, idle);
          drawResults(in, palette, Layout.trim(content, 0, formHeight(column), 0, 0), games);
        });
  }

  /** The rest of the top row: a download's progress, or else the title and what installs. */
  private void drawAction(Ui ui, Palette palette, Rect row, List<Online.Game> games) {
    List<Online.Game> picked = games.stream().filter(this::isPicked).toList();
    Online.Activity activity = online.activity().orElse(null);
    Button button =
        activity != null
            ? Button.secondary("cancel-download", "Cancel", online::cancel)
            : Button.primary(
                    "install-picked",
                    picked.size() > 1 ? "Install " + picked.size() : "Install",
                    () -> online.install(picked))
                .value(String.valueOf(picked.size()))
                .enabled(!picked.isEmpty());
    boolean shown = activity != null || games.stream().anyMatch(Online.Game::isWanted);
    Rect rest = Layout.trim(row, 0, 0, shown ? button.width(ui) + MARGIN : 0, 0);
    if (activity == null) {
      ui.label(
          "online-title",
          "Online",
          rest,
          ui.style(Measure.TITLE, Tone.INK).color(palette.onWall()));
    } else {
      drawProgress(ui, palette, rest, activity);
    }
    if (shown) {
      button.draw(ui, Layout.right(row, button.width(ui)));
    }
  }

  private static void drawProgress(Ui ui, Palette palette, Rect area, Online.Activity activity) {
    Text.line(
        ui.canvas(), activity.what(), Layout.top(area, 30), onWall(ui, palette, Measure.SMALL));
    Rect track = Layout.top(area, 12).translate(0, 32);
    ui.canvas().box(track, 6, palette.dusk());
    ui.canvas()
        .box(
            Layout.left(track, 12 + (track.width() - 12) * activity.fraction()), 6, palette.gold());
    ui.region(
        Region.label("download", activity.what(), area)
            .value(String.valueOf((int) (100 * activity.fraction()))));
  }

  private void drawForm(Ui ui, Rect area, boolean idle) {
    Button visit =
        Button.secondary(
                "show-games", "Show Games", () -> search(false, () -> online.visit(address.text())))
            .enabled(idle && !address.text().isEmpty())
            .preferred();
    Button check =
        Button.secondary(
                "check-updates", "Find Updates", () -> search(true, online::checkForUpdates))
            .enabled(idle);
    Rect first = Layout.top(area, ROW);
    double buttons = isWide(area) ? 2 * check.width(ui) + GAP : area.width();
    address.draw(ui, Layout.trim(first, 0, 0, isWide(area) ? buttons + GAP : 0, 0));
    List<Rect> cells =
        Layout.row(Layout.right(first, buttons).translate(0, isWide(area) ? 0 : ROW + GAP), 2, GAP);
    visit.draw(ui, cells.get(0));
    check.draw(ui, cells.get(1));
  }

  private void drawResults(Ui ui, Palette palette, Rect area, List<Online.Game> games) {
    Rect report = Layout.top(area, reportHeight(ui, area.width()));
    if (report.height() > 0) {
      Text.paragraph(ui.canvas(), report(), report, onWall(ui, palette, Measure.BODY));
      ui.region(Region.label("online-report", report(), report));
    }
    Rect near = ui.visible().inset(-100);
    double y = report.bottom();
    for (Online.Game game : games) {
      OfferPanel panel = new OfferPanel(game);
      Rect bounds = Rect.of(area.x(), y, area.width(), panel.height(ui, area.width()));
      if (bounds.bottom() > near.y() && bounds.y() < near.bottom()) {
        panel.draw(ui, bounds, online.cover(game), isPicked(game), on -> toggle(game.id()));
      }
      y = bounds.bottom() + MARGIN;
    }
  }

  private void search(boolean forUpdates, Runnable request) {
    updating = forUpdates;
    searched = true;
    switched.clear();
    scroller.jumpTo(0);
    request.run();
  }

  /** Updates, and a game by itself, start picked. */
  private boolean isPicked(Online.Game game) {
    boolean atFirst = updating || online.games().size() == 1;
    return game.isWanted() && atFirst != switched.contains(game.id());
  }

  private void toggle(String id) {
    if (!switched.remove(id)) {
      switched.add(id);
    }
  }

  private String report() {
    return searched ? online.report() : ADVICE;
  }

  private double reportHeight(Ui ui, double width) {
    return report().isEmpty()
        ? 0
        : Text.height(ui.canvas(), report(), ui.style(Measure.BODY, Tone.INK), width, MOST_LINES)
            + MARGIN;
  }

  private static double formHeight(Rect column) {
    return ROW + (isWide(column) ? 0 : ROW + GAP) + MARGIN + 4;
  }

  private static boolean isWide(Rect column) {
    return column.width() >= WIDEST;
  }

  private static TextStyle onWall(Ui ui, Palette palette, Measure size) {
    return ui.style(size, Tone.INK).color(palette.onWall());
  }
}
