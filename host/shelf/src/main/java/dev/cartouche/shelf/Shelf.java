package dev.cartouche.shelf;

import dev.cartouche.core.host.CartridgeInfo;
import dev.cartouche.core.host.Host;
import dev.cartouche.core.host.JarInfo;
import dev.cartouche.core.host.Manager;
import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Feel;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Measure;
import dev.cartouche.kit.ui.Scroller;
import dev.cartouche.kit.ui.Text;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Gradient;
import dev.cartouche.spi.Image;
import dev.cartouche.spi.Key;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The host's first screen: the games as cartridges on wooden shelves. */
public final class Shelf extends HostGame {

  private final Host host;
  private final Scroller scroller = new Scroller();
  private final Optional<ManageScreen> manage;
  private final Runnable pickFiles;
  private boolean managing;

  /** {@code pickFiles} asks the player for saves, and for jars or, in a browser, a puzzle. */
  public Shelf(Console console, Host host, Runnable pickFiles, Supplier<String> clipboard) {
    super(console, host);
    this.host = host;
    this.pickFiles = pickFiles;
    settings.offer(
        transfer("export-saves", "Save to a File", host::exportSaves),
        transfer("import-saves", "Load a File", pickFiles));
    manage =
        host.manager()
            .map(
                manager ->
                    new ManageScreen(
                        manager, pickFiles, clipboard, this::showCard, this::closeCard));
  }

  @Override
  protected void draw(Frame frame, Ui ui) {
    Palette palette = Palette.of(ui);
    Room.wall(frame, palette);
    long refused =
        host.manager().map(Manager::entries).orElse(List.of()).stream()
            .filter(entry -> entry.state() == JarInfo.State.REFUSED)
            .count();
    Trim trim = new Trim(ui, palette, host.notice().text(), managing ? 0 : (int) refused);
    List<CartridgeInfo> cards = host.cartridges();
    if (managing) {
      manage.orElseThrow().draw(ui, palette, trim.port(), () -> managing = false);
    } else if (cards.isEmpty()) {
      EmptyShelf.draw(ui, palette, trim.port(), host.manager().map(Manager::folder).orElse(""));
    } else {
      Rack rack = Rack.fit(trim.port(), cards.size(), Math.max(1, ui.size(Measure.SMALL)));
      scroller.draw(ui, rack.port(), rack.height(), in -> drawRows(in, palette, rack, cards));
    }
    trim.draw(tools(), host.notice()::dismiss, () -> managing = true);
  }

  /** The card closes, to show the notice that follows. */
  private Button transfer(String id, String label, Runnable action) {
    return Button.secondary(
        id,
        label,
        () -> {
          closeCard();
          action.run();
        });
  }

  /** A page has no jars to manage, and is left like any other page. */
  private List<Button> tools() {
    List<Button> tools =
        new ArrayList<>(
            List.of(
                Button.icon("settings", "Settings", Icon.SETTINGS, this::showSettings),
                muteButton()));
    if (manage.isPresent()) {
      tools.add(
          0, Button.icon("manage", "Manage cartridges", Icon.FOLDER, () -> managing = !managing));
      tools.add(Button.icon("quit", "Quit", Icon.POWER, host::quit));
    } else if (host.cartridges().stream().anyMatch(game -> !game.opens().isEmpty())) {
      tools.add(0, Button.icon("open-file", "Open a puzzle file", Icon.FOLDER, pickFiles));
    }
    return tools;
  }

  @Override
  protected void onBack() {
    managing = managing && (host.notice().text().isPresent() || manage.orElseThrow().backToJars());
    host.notice().dismiss();
  }

  @Override
  protected void onKeyDown(Key key) {
    field().ifPresent(field -> field.keyDown(key));
    if (key.name().equals("m") && !key.repeat() && field().isEmpty()) {
      toggleMute();
    } else if (key.name().equals("f1")) {
      showSettings();
    }
  }

  /** Enter then goes to the screen's default button, wherever the focus had been. */
  @Override
  public void typed(String text) {
    if (field().isPresent() && !text.isBlank()) {
      field().get().type(text);
      focusButton("");
    }
  }

  private Optional<AddressField> field() {
    return manage.filter(screen -> managing && !cardOpen()).flatMap(ManageScreen::field);
  }

  @Override
  protected void onKeyOverCard(Key key) {
    if (key.name().equals("f1")) {
      closeCard();
    }
  }

  private void drawRows(Ui ui, Palette palette, Rack rack, List<CartridgeInfo> cards) {
    Rect visible = ui.visible();
    int first = Math.max(0, rack.rowAt(Math.max(visible.y(), rack.port().y())) - 1);
    int last = Math.min(rack.rows() - 1, rack.rowAt(visible.bottom()) + 1);
    if (rack.wallAbove() > 56) {
      Room.garland(
          ui.canvas(), palette, Layout.top(rack.port(), Math.min(70, rack.wallAbove() * 0.62)));
    }
    double foot = rack.ticket(cards.size() - 1).bottom() + 14;
    Rect below = Rect.of(0, foot, rack.port().width(), rack.port().bottom() - foot);
    Room.wainscot(ui.canvas().clip(below), palette, below);
    for (int row = first; row <= last; row++) {
      int from = row * rack.columns();
      int to = Math.min(cards.size(), from + rack.columns());
      Rect left = rack.cartridge(from);
      boolean shows =
          left.y() - 16 < visible.bottom() && rack.ticket(from).bottom() + 8 > visible.y();
      if (shows) {
        Room.furnish(ui, palette, rack.plank(row), left, rack.cartridge(to - 1), row);
      }
      for (int i = from; i < to; i++) {
        CartridgeInfo card = translated(cards.get(i));
        Rect bounds = rack.cartridge(i);
        // Asking a row early gives the cover time to decode.
        host.inView(card.id());
        Optional<Image> cover = host.cover(card.id());
        Feel feel =
            Button.primary(
                    "cartridge-" + card.id(), CartridgeArt.name(card), () -> host.start(card.id()))
                .value(card.version())
                .declare(ui, bounds, bounds.width() * 0.08);
        if (shows) {
          new CartridgeArt(ui, palette, card, i)
              .draw(bounds, cover, host.status(cards.get(i)), feel);
          drawTicket(ui, palette, card, rack.ticket(i), rack.ticketTextSize());
        }
      }
    }
  }

  /** The summary, on a ticket pinned to the plank. */
  private static void drawTicket(
      Ui ui, Palette palette, CartridgeInfo card, Rect room, double size) {
    Canvas canvas = ui.canvas();
    String authors = card.byline();
    String text = card.summary().isBlank() && !authors.isBlank() ? "By " + authors : card.summary();
    TextStyle style = ui.style(Measure.SMALL, Tone.INK).size(size).centered();
    Rect words = Layout.trim(room, size * 0.6, size * 0.9, size * 0.6, size * 0.5);
    int lines = (int) Math.round(words.height() / (size * Text.leading()));
    List<String> wrapped = Text.lines(canvas, text, style, words.width(), lines);
    if (wrapped.isEmpty()) {
      return;
    }
    double widest =
        wrapped.stream().mapToDouble(line -> canvas.measure(line, style)).max().orElse(0);
    double height = (wrapped.size() * Text.leading() + 1.4) * size;
    Rect paper = Layout.centered(Layout.top(room, height), widest + size * 2, height);
    canvas.shadow(paper.translate(0, 3), 8, 6, palette.dusk().alpha(0.55));
    canvas.box(paper, 8, Gradient.vertical(paper, ui.color(Tone.SURFACE), ui.color(Tone.WELL)));
    if (ui.size(Measure.OUTLINE) > 0) {
      canvas.border(paper, 8, 1, ui.color(Tone.INK));
    }
    Rect pin = Rect.around(paper.centerX(), paper.y() + size * 0.36, size * 0.5, size * 0.5);
    canvas.box(
        pin, size, Gradient.vertical(pin, palette.gold(), palette.shade(palette.wood(), 0.3)));
    for (int i = 0; i < wrapped.size(); i++) {
      canvas.text(
          wrapped.get(i), paper.centerX(), words.y() + (i + 0.5) * size * Text.leading(), style);
    }
  }
}
