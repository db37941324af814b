package dev.cartouche.shelf;

import dev.cartouche.core.host.Host;
import dev.cartouche.core.settings.Setting;
import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Measure;
import dev.cartouche.kit.ui.Text;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** Steps through the languages that games can be asked to speak. */
record LanguagePicker(Host host) {
  private static final Map<String, String> NAMES =
      Map.ofEntries(
          Map.entry("", "Automatic"),
          Map.entry("cs", "Čeština"),
          Map.entry("da", "Dansk"),
          Map.entry("de", "Deutsch"),
          Map.entry("el", "Ελληνικά"),
          Map.entry("en", "English"),
          Map.entry("es", "Español"),
          Map.entry("fi", "Suomi"),
          Map.entry("fr", "Français"),
          Map.entry("hu", "Magyar"),
          Map.entry("it", "Italiano"),
          Map.entry("ja", "日本語"),
          Map.entry("nb", "Norsk"),
          Map.entry("nl", "Nederlands"),
          Map.entry("pl", "Polski"),
          Map.entry("pt", "Português"),
          Map.entry("ro", "Română"),
          Map.entry("ru", "Русский"),
          Map.entry("sv", "Svenska"),
          Map.entry("tr", "Türkçe"),
          Map.entry("uk", "Українська"),
          Map.entry("vi", "Tiếng Việt"));

  void draw(Ui ui, Rect area) {
    String tag = host.settings().get(Setting.LANGUAGE);
    String name = NAMES.getOrDefault(tag, tag);
    double side = area.height();
    Rect middle = Layout.trim(area, side + 4, 0, side + 4, 0);
    Button.icon("setting-language-previous", "Previous language", Icon.BACK, () -> step(tag, -1))
        .draw(ui, Layout.left(area, side));
    Text.fit(ui.canvas(), name, middle, ui.style(Measure.BODY, Tone.INK).weight(600).centered());
    ui.region(Region.label("setting-language", name, middle).value(tag));
    Button.icon("setting-language-next", "Next language", Icon.NEXT, () -> step(tag, 1))
        .draw(ui, Layout.right(area, side));
  }

  /** A language that has no name here is offered by its tag, once a game's manifest has it. */
  private void step(String from, int by) {
    TreeSet<String> offered = new TreeSet<>(NAMES.keySet());
    offered.add(from);
    host.cartridges()
        .forEach(
            game ->
                game.translations()
                    .keySet()
                    .forEach(key -> offered.add(key.substring(0, key.indexOf('.')))));
    List<String> tags = new ArrayList<>(offered);
    host.settings()
        .set(Setting.LANGUAGE, tags.get(Math.floorMod(tags.indexOf(from) + by, tags.size())));
  }
}
