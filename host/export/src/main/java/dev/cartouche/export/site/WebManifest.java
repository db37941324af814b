package dev.cartouche.export.site;

import dev.cartouche.runtime.text.Json;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What lets a browser install the site as an app. */
final class WebManifest {
  /** The dark end of the icon's backdrop. */
  private static final String BACKGROUND = "#2f142f";

  private record Icon(String file, int side, String purpose) {
    Map<String, Object> entry() {
      return new TreeMap<>(
          Map.of("src", file, "sizes", side + "x" + side, "type", "image/png", "purpose", purpose));
    }
  }

  private static final List<Icon> ICONS =
      List.of(
          new Icon("icon-192.png", 192, "any"),
          new Icon("icon-512.png", 512, "any"),
          new Icon("icon-maskable.png", 512, "maskable"));

  private WebManifest() {}

  /** The manifest and its icons, by name. */
  static Map<String, byte[]> files(String title) {
    Map<String, byte[]> files = new TreeMap<>();
    ICONS.forEach(icon -> files.put(icon.file(), HostJars.resource(icon.file())));
    // With no id, the start address tells two sites on one host apart.
    Map<String, Object> manifest =
        Map.of(
            "name",
            title,
            "start_url",
            "./",
            "scope",
            "./",
            "display",
            "standalone",
            "background_color",
            BACKGROUND,
            "theme_color",
            BACKGROUND,
            "icons",
            ICONS.stream().map(Icon::entry).toList());
    files.put("manifest.webmanifest", Json.file(new TreeMap<>(manifest)));
    return files;
  }
}
