package dev.cartouche.shelf;

import dev.cartouche.core.host.CartridgeInfo;
import dev.cartouche.core.host.Host;
import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Card;
import dev.cartouche.kit.ui.Feel;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Measure;
import dev.cartouche.kit.ui.Text;
import dev.cartouche.kit.ui.Toast;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Gradient;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** What the host lays over a game or the shelf. Most of the time that is nothing at all. */
public final class Overlay extends HostGame {
  private static final double NOTICE_SECONDS = 7;

  private final Host host;
  private final Supplier<List<String>> statistics;
  private final Consumer<Ui> banner;
  private Optional<Host.Playing> activity = Optional.empty();
  private double activitySince;
  private Optional<String> notice = Optional.empty();
  private double noticeSince;

  /** The statistics are the lines of the F3 panel, which is hidden while there are none. */
  public Overlay(Console console, Host host, Supplier<List<String>> statistics) {
    this(console, host, statistics, ui -> {});
  }

  /** The banner is drawn over the game and under the rest. */
  public Overlay(
      Console console, Host host, Supplier<List<String>> statistics, Consumer<Ui> banner) {
    super(console, host);
    this.banner = banner;
    this.host = host;
    this.statistics = statistics;
  }

  @Override
  protected void onTick() {
    Optional<Host.Playing> now = host.playing();
    if (!now.equals(activity)) {
      activity = now;
      activitySince = seconds();
      // Each card opens with the focus on its safe button.
      closeCard();
    }
    if (!noticeToShow().equals(notice)) {
      notice = noticeToShow();
      noticeSince = seconds();
    } else if (notice.isPresent() && seconds() - noticeSince >= NOTICE_SECONDS) {
      host.notice().dismiss();
      notice = Optional.empty();
    }
  }

  @Override
  protected void onBack() {
    if (host.playing()
        .filter(playing -> playing.activity() == Host.Activity.STARTING)
        .isPresent()) {
      host.stop();
    }
  }

  @Override
  protected void draw(Frame frame, Ui ui) {
    banner.accept(ui);
    host.playing().ifPresent(playing -> drawActivity(ui, playing));
    Optional<String> text = noticeToShow();
    if (text.isPresent()) {
      Toast toast = Toast.of(text.get()).id("notice").icon(Icon.INFO).seconds(NOTICE_SECONDS);
      // Under the menu's last button, rather than over it.
      Rect area = isCovering() ? ui.window().inset(8) : toastArea(ui.window());
      toast.draw(ui, area, text.equals(notice) ? seconds() - noticeSince : 0);
    }
    List<String> lines = statistics.get();
    if (!lines.isEmpty()) {
      drawStatistics(ui, lines);
    }
  }

  private boolean isCovering() {
    return host.playing()
        .filter(playing -> playing.activity() != Host.Activity.PLAYING)
        .isPresent();
  }

  /** On the shelf the notice is the shelf's own to show. */
  private Optional<String> noticeToShow() {
    return host.playing().flatMap(playing -> host.notice().text());
  }

  private void drawActivity(Ui ui, Host.Playing playing) {
    double age = activity.equals(Optional.of(playing)) ? seconds() - activitySince : 0;
    String name = CartridgeArt.name(translated(playing.cartridge()));
    switch (playing.activity()) {
      case ASKING -> {
        drawWall(ui);
        host.question()
            .ifPresent(asked -> TrustCard.of(playing.cartridge(), asked, host).draw(ui, age));
      }
      case STARTING -> drawSplash(ui, playing.cartridge(), age);
      case MENU -> {
        if (!cardOpen()) {
          menu(name).draw(ui, age);
        }
      }
      case SETTINGS -> settings.card(host::resume).draw(ui, age);
      case STALLED -> stalled(name).draw(ui, age);
      case PLAYING -> {}
    }
  }

  private Card menu(String name) {
    boolean muted = console().audio().muted();
    List<Button> buttons =
        new ArrayList<>(
            List.of(
                Button.primary("host-resume", "Resume", host::resume).icon(Icon.PLAY),
                Button.secondary("host-mute", muted ? "Unmute" : "Mute", this::toggleMute)
                    .icon(muted ? Icon.SOUND_OFF : Icon.SOUND_ON)
                    .value(muted ? "on" : "off"),
                Button.secondary("host-settings", "Settings", this::showSettings)
                    .icon(Icon.SETTINGS),
                Button.secondary("host-shelf", "Back to the Shelf", host::stop).icon(Icon.EXIT)));
    if (host.manager().isPresent()) {
      buttons.add(Button.secondary("host-quit", "Quit Cartouche", host::quit).icon(Icon.POWER));
    }
    return Card.of("host-menu", name)
        .icon(Icon.PAUSE)
        .buttons(buttons.toArray(Button[]::new))
        .onBack(host::resume);
  }

  private Card stalled(String name) {
    return Card.of("host-stalled", "Not responding")
        .icon(Icon.CLOCK)
        .text(
            name
                + " has stopped answering. Give it more time, or close it and go back to the shelf.")
        .buttons(
            Button.primary("host-wait", "Wait", host::resume).icon(Icon.CLOCK),
            Button.secondary("host-close", "Close Game", host::stop).icon(Icon.CLOSE))
        .onBack(host::resume);
  }

  private static void drawWall(Ui ui) {
    Palette palette = Palette.of(ui);
    Rect window = ui.window();
    ui.canvas().box(window.inset(-1), 0, Gradient.vertical(window, palette.wall(), palette.dusk()));
  }

  private void drawSplash(Ui ui, CartridgeInfo game, double age) {
    CartridgeInfo card = translated(game);
    Palette palette = Palette.of(ui);
    Canvas canvas = ui.canvas();
    Rect window = ui.window();
    String name = CartridgeArt.name(card);
    drawWall(ui);
    double width = Math.min(260, Math.min(window.width() * 0.55, window.height() * 0.45));
    Rect art =
        Rect.around(window.centerX(), window.centerY() - 46, width, width * CartridgeArt.TALLNESS);
    Room.glow(canvas, palette, art.inset(-width * 0.15));
    new CartridgeArt(ui, palette, card, host.cartridges().indexOf(game))
        .draw(art, host.cover(card.id()), "", Feel.RESTING);
    Rect title = Rect.of(20, art.bottom() + 20, window.width() - 40, 44);
    ui.label(
        "starting",
        name,
        title,
        ui.style(Measure.TITLE, Tone.INK).color(palette.onWall()).centered());
    for (int dot = 0; dot < 3; dot++) {
      double glow = ui.reducedMotion() ? 1 : 0.65 + 0.35 * Math.sin(age * 6 - dot);
      Rect bounds = Rect.around(window.centerX() + (dot - 1) * 20, title.bottom() + 18, 10, 10);
      canvas.box(bounds, 5, palette.gold().alpha(glow));
    }
  }

  private static void drawStatistics(Ui ui, List<String> lines) {
    Canvas canvas = ui.canvas();
    TextStyle style = ui.style(Measure.SMALL, Tone.ON_TOAST);
    double step = style.size() * Text.leading();
    double widest = lines.stream().mapToDouble(line -> canvas.measure(line, style)).max().orElse(0);
    // Whole steps of width keep the panel still while its figures change.
    double width = Math.min(ui.window().width() - 16, Math.ceil(widest / 24) * 24 + 24);
    // Games keep their buttons along the top and the bottom.
    double height = lines.size() * step + 16;
    Rect panel = Rect.of(8, ui.window().centerY() - height / 2, width, height);
    canvas.box(panel, 10, ui.color(Tone.TOAST));
    for (int i = 0; i < lines.size(); i++) {
      Text.line(
          canvas, lines.get(i), Rect.of(20, panel.y() + 8 + i * step, width - 24, step), style);
    }
    ui.region(Region.label("statistics", String.join("\n", lines), panel));
  }
}
