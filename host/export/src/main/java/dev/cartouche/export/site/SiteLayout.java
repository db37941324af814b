package dev.cartouche.export.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cartouche.core.settings.Theme;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.catalog.Manifest;
import dev.cartouche.runtime.remote.SiteIndex;
import dev.cartouche.runtime.store.Sha256;
import dev.cartouche.runtime.text.Json;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Names a site's files, and writes those that list the rest. All that the page loads has its
 * content's hash in its name, so a page never meets a file from another export. Maps are sorted, so
 * the same inputs give the same bytes.
 */
final class SiteLayout {
  private static final String PAGE = "index.html";

  private final Map<String, byte[]> files = new LinkedHashMap<>();

  /** The hashed files that the page loads, each with the integrity that a browser can check. */
  private final Map<String, String> loaded = new TreeMap<>();

  private final Set<String> foreseen = new TreeSet<>();
  private final List<Manifest> manifests = new ArrayList<>();
  private final List<Map<String, Object>> games = new ArrayList<>();
  private final List<Map<String, Object>> cartridges = new ArrayList<>();
  private final List<Map<String, Object>> themes = new ArrayList<>();
  private final StringBuilder jarList = new StringBuilder();

  /** An empty cover or licence is left out. With no pack, the game is for desktops only. */
  void addGame(Jar jar, byte[] content, Optional<byte[]> pack, byte[] cover, byte[] licenses) {
    Manifest game = jar.cartridge();
    // The service worker knows hashed files by their prefixes.
    String stem = "game-" + game.id();
    Map<String, Object> shared =
        Map.of(
            "id", game.id(),
            "name", game.name(),
            "version", game.version().text(),
            "summary", game.summary(),
            "cover",
                cover.length == 0
                    ? ""
                    : addLoaded(hashed(stem, cover, CoverFile.ending(cover)), cover));

    if (pack.isPresent()) {
      Map<String, Object> card = new TreeMap<>(shared);
      card.putAll(addPack(stem, pack.get()));
      card.putAll(
          Map.of(
              "authors",
              game.authors(),
              "opens",
              game.opens(),
              "translations",
              new TreeMap<>(game.translations())));
      games.add(card);
    }

    String file = hashed(game.id(), content, ".jar");
    files.put(file, content);
    Map<String, Object> listing = new TreeMap<>(shared);
    listing.putAll(
        Map.of(
            "spi",
            game.spi().text(),
            "size",
            content.length,
            "sha256",
            jar.sha256(),
            "file",
            file));

    if (licenses.length > 0) {
      files.put("licenses/" + stem + ".txt", licenses);
    }
    manifests.add(game);
    cartridges.add(listing);
    jarList.append(JarListItem.html(jar, file, pack.isEmpty()));
  }

  /** Has these fallback fonts stored with the rest of the site, before any text needs them. */
  void keepOffline(Set<String> fonts) {
    foreseen.addAll(fonts);
  }

  /** Takes files named after their fonts' class-path names, and returns the folder they are in. */
  String addFallbacks(Map<String, byte[]> fallbacks) {
    String folder = "fonts-" + hashOfAll(fallbacks) + "/";
    fallbacks.forEach(
        (name, content) -> {
          String file = folder + name.substring(FallbackFonts.FOLDER.length());
          if (foreseen.stream().anyMatch(name::startsWith)) {
            addLoaded(file, content);
          } else {
            files.put(file, content);
          }
        });
    return folder;
  }

  boolean hasGames() {
    return !cartridges.isEmpty();
  }

  void addTheme(String id, Theme theme) {
    Map<String, Integer> colors = new TreeMap<>();
    theme.colors().forEach((name, color) -> colors.put(name, color.argb()));
    themes.add(
        new TreeMap<>(
            Map.of(
                "id",
                id,
                "name",
                theme.name(),
                "colors",
                colors,
                "numbers",
                new TreeMap<>(theme.numbers()))));
  }

  /**
   * Adds the console's and the fonts' packs, and the page's own files with its template among them.
   */
  Site finish(byte[] console, byte[] fonts, Map<String, byte[]> pageFiles) {
    Map<String, byte[]> scripts = new TreeMap<>(pageFiles);
    byte[] template = Objects.requireNonNull(scripts.remove(PAGE), PAGE);
    String app = "app-" + hashOfAll(scripts);
    scripts.forEach((name, content) -> addLoaded(app + "/" + name, content));
    Licenses.ofTheHost().forEach((name, text) -> files.put("licenses/" + name, text));

    String title = manifests.size() == 1 ? SafeText.line(manifests.get(0).name(), 80) : "Cartouche";
    Map<String, byte[]> installed = WebManifest.files(title);
    files.putAll(installed);

    Map<String, Object> site = new TreeMap<>(Map.of("games", games, "themes", themes));
    site.put("console", addPack("console", console));
    site.put("fonts", addPack("fonts", fonts));
    files.put(PAGE, page(template, title, app, site));
    // The page carries this name too, by which the service worker knows it for its own export's.
    String export = hashOfAll(files);
    site.put("export", export);
    files.put(PAGE, page(template, title, app, site));

    Map<String, Object> offline =
        new TreeMap<>(
            Map.of("name", export, "hashed", loaded, "fixed", List.copyOf(installed.keySet())));
    String worker = new String(HostJars.resource("sw.js"), UTF_8);
    files.put(
        "sw.js", worker.replace("\"{{export}}\"", Json.line(Json.line(offline))).getBytes(UTF_8));
    files.put(
        SiteIndex.NAME,
        Json.file(new TreeMap<>(Map.of("format", SiteIndex.FORMAT, "cartridges", cartridges))));
    return new Site(manifests.stream().map(Manifest::id).toList(), files);
  }

  private byte[] page(byte[] template, String title, String app, Map<String, Object> site) {
    return Template.fill(
        template,
        Map.of(
            "title",
            Template.html(title),
            "app",
            app,
            "site",
            Template.json(site),
            "jars",
            jarList.toString()));
  }

  /** Hosts refuse endings that they do not know, and some unpack a {@code .gz} on the way. */
  private Map<String, Object> addPack(String stem, byte[] pack) {
    return new TreeMap<>(
        Map.of("file", addLoaded(hashed(stem, pack, ".bin"), pack), "size", pack.length));
  }

  private String addLoaded(String name, byte[] content) {
    files.put(name, content);
    loaded.put(name, "sha256-" + Base64.getEncoder().encodeToString(Sha256.of(content)));
    return name;
  }

  private static String hashed(String stem, byte[] content, String ending) {
    return stem + "-" + Sha256.shortHex(content) + ending;
  }

  private static String hashOfAll(Map<String, byte[]> files) {
    Map<String, String> hashes = new TreeMap<>();
    files.forEach((name, content) -> hashes.put(name, Sha256.hex(content)));
    return Sha256.shortHex(Json.file(hashes));
  }
}
