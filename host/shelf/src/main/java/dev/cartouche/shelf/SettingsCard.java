package dev.cartouche.shelf;

import dev.cartouche.core.host.Host;
import dev.cartouche.core.settings.Setting;
import dev.cartouche.core.settings.Settings;
import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Card;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Measure;
import dev.cartouche.kit.ui.Segments;
import dev.cartouche.kit.ui.Slider;
import dev.cartouche.kit.ui.Text;
import dev.cartouche.kit.ui.Toggle;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.TextStyle;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** The settings, in one column or two. Each applies as it is changed. */
final class SettingsCard {
  private static final double TWO_COLUMNS = 560;
  private static final double GUTTER = 32;

  /** In a narrower column, a choice goes under its label. */
  private static final double BESIDE = 400;

  private static final double HEADING = 30;
  private static final double LABEL_WIDTH = 92;
  private static final double ROW = Layout.TOUCH;
  private static final List<Integer> SCALES = List.of(100, 125, 150, 200);

  private record Row(double height, BiConsumer<Ui, Rect> painter) {}

  private final Settings settings;
  private final LanguagePicker languages;
  private final ThemePicker themes;
  private List<Row> progress = List.of();

  SettingsCard(Host host) {
    settings = host.settings();
    languages = new LanguagePicker(host);
    themes = new ThemePicker(settings);
  }

  /** Adds the buttons that move progress between devices. */
  void offer(Button save, Button load) {
    Row buttons =
        new Row(
            ROW + 8,
            (ui, area) -> {
              List<Rect> halves = Layout.row(Layout.top(area, ROW), 2, 10);
              save.draw(ui, halves.get(0));
              load.draw(ui, halves.get(1));
            });
    progress = List.of(heading("Progress in all games"), buttons);
  }

  Card card(Runnable close) {
    return Card.of("settings-card", "Settings")
        .icon(Icon.SETTINGS)
        .flowing(this::height, this::draw)
        .buttons(Button.secondary("settings-done", "Done", close).icon(Icon.CHECK).accented())
        .onBack(close);
  }

  private double height(Ui ui, double width) {
    return columns(ui, width).stream()
        .mapToDouble(rows -> rows.stream().mapToDouble(Row::height).sum())
        .max()
        .orElse(0);
  }

  private void draw(Ui ui, Rect area) {
    List<List<Row>> columns = columns(ui, area.width());
    List<Rect> places = Layout.row(area, columns.size(), GUTTER);
    for (int i = 0; i < columns.size(); i++) {
      Rect rest = places.get(i);
      for (Row row : columns.get(i)) {
        row.painter().accept(ui, Layout.top(rest, row.height()));
        rest = rest.translate(0, row.height());
      }
    }
  }

  private List<List<Row>> columns(Ui ui, double whole) {
    boolean two = whole >= TWO_COLUMNS;
    double width = two ? (whole - GUTTER) / 2 : whole;
    List<Row> picture =
        List.of(
            heading("Picture"),
            new Row(themes.height(ui, width) + 10, themes::draw),
            choice(scaleLabel(width), scales(), width),
            choice("Quality", qualities(), width),
            toggle("full-screen", "Full screen", Setting.FULL_SCREEN));
    List<Row> rest =
        List.of(
            heading("Sound"),
            volume("master-volume", "Master", Setting.MASTER_VOLUME),
            volume("music-volume", "Music", Setting.MUSIC_VOLUME),
            volume("effects-volume", "Effects", Setting.EFFECTS_VOLUME),
            toggle("mute", "Mute", Setting.MUTED),
            heading("Comfort"),
            toggle("vibration", "Vibration", Setting.VIBRATION),
            toggle("reduced-motion", "Reduced motion", Setting.REDUCED_MOTION),
            toggle("color-symbols", "Colour-blind symbols", Setting.COLOR_SYMBOLS),
            new Row(ROW + 10, this::drawLanguage));
    return two
        ? List.of(joined(picture, progress), rest)
        : List.of(joined(joined(picture, rest), progress));
  }

  private void drawLanguage(Ui ui, Rect area) {
    Rect row = Layout.top(area, ROW).translate(0, 4);
    label(ui, "Language", Layout.left(row, LABEL_WIDTH));
    languages.draw(ui, Layout.trim(row, LABEL_WIDTH, 0, 0, 0));
  }

  private static List<Row> joined(List<Row> upper, List<Row> lower) {
    return Stream.concat(upper.stream(), lower.stream()).toList();
  }

  /** Says so when the window is too small for the scale to be met. */
  private String scaleLabel(double width) {
    long most = Math.round(settings.largestScale() * 100);
    if (settings.get(Setting.SCALE) * 100 <= most) {
      return width < BESIDE ? "Interface scale" : "Scale";
    }
    return "Interface scale (" + most + "% fits this window)";
  }

  private Segments scales() {
    Segments scales =
        Segments.of(
            "setting-scale",
            "Interface scale",
            Long.toString(Math.round(settings.get(Setting.SCALE) * 100)),
            percent -> settings.set(Setting.SCALE, Integer.parseInt(percent) / 100.0));
    for (int percent : SCALES) {
      scales = scales.option(Integer.toString(percent), percent + "%");
    }
    return scales;
  }

  private Segments qualities() {
    Segments qualities =
        Segments.of(
            "setting-quality",
            "Quality",
            settings.get(Setting.QUALITY),
            quality -> settings.set(Setting.QUALITY, quality));
    for (String word : Setting.QUALITIES) {
      qualities = qualities.option(word, Character.toUpperCase(word.charAt(0)) + word.substring(1));
    }
    return qualities;
  }

  private static Row heading(String text) {
    return new Row(
        HEADING,
        (ui, area) -> {
          TextStyle style = ui.style(Measure.SMALL, Tone.SOFT_INK).bold();
          String capitals = text.toUpperCase(Locale.ROOT);
          double width = ui.canvas().measure(capitals, style) + 14;
          ui.canvas().text(capitals, area.x() + 4, area.centerY(), style);
          Rect rule = Rect.of(area.x() + width, area.centerY() - 1, area.width() - width - 4, 2);
          ui.canvas().box(rule, 1, ui.color(Tone.EDGE).alpha(0.7));
        });
  }

  private static Row choice(String label, Segments segments, double width) {
    boolean beside = width >= BESIDE && !label.contains(" ");
    double above = beside ? 0 : 30;
    return new Row(
        above + ROW + (beside ? 6 : 10),
        (ui, area) -> {
          label(
              ui,
              label,
              beside ? Rect.of(area.x(), area.y(), LABEL_WIDTH, ROW) : Layout.top(area, above));
          segments.draw(
              ui, Layout.top(Layout.trim(area, beside ? LABEL_WIDTH : 0, above, 0, 0), ROW));
        });
  }

  private Row volume(String id, String label, Setting<Double> setting) {
    return new Row(
        ROW,
        (ui, area) -> {
          double level = settings.get(setting);
          label(ui, label, Layout.left(area, LABEL_WIDTH - 8));
          Slider.of(
                  "setting-" + id,
                  label + " volume",
                  level,
                  to -> settings.set(setting, Math.rint(to * 100) / 100))
              .draw(ui, Layout.trim(area, LABEL_WIDTH - 4, 0, 50, 0));
          Text.fit(
              ui.canvas(),
              Math.round(level * 100) + "%",
              Layout.right(area, 44).translate(-4, 0),
              ui.style(Measure.SMALL, Tone.SOFT_INK).align(1));
        });
  }

  private Row toggle(String id, String label, Setting<Boolean> setting) {
    Toggle toggle =
        Toggle.of("setting-" + id, label, settings.get(setting), on -> settings.set(setting, on));
    return new Row(ROW, toggle::draw);
  }

  private static void label(Ui ui, String text, Rect area) {
    Text.fit(ui.canvas(), text, Layout.trim(area, 4, 0, 4, 0), ui.style(Measure.BODY, Tone.INK));
  }
}
