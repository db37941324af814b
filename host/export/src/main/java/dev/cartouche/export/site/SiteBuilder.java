package dev.cartouche.export.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cartouche.core.settings.Theme;
import dev.cartouche.core.settings.ThemeCard;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.export.compile.WasmCompiler;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.catalog.PrivateCopy;
import dev.cartouche.runtime.process.CoverDecoder;
import dev.cartouche.runtime.store.FileRefusal;
import dev.cartouche.runtime.store.Folders;
import dev.cartouche.runtime.store.Sha256;
import dev.cartouche.runtime.theme.Themes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Makes one site from jars, compiling only what the cache lacks. */
public final class SiteBuilder {
  private final Folders folders;
  private final Consumer<String> say;
  private final ExportCache cache;
  private final HostJars host;
  private final Map<String, byte[]> warnings = new HashMap<>();
  private final SiteLayout layout = new SiteLayout();

  /** Progress, and whatever is left out, goes to {@code say}. */
  public SiteBuilder(Folders folders, Consumer<String> say) {
    this.folders = folders;
    this.say = say;
    String shared = System.getenv().getOrDefault("CARTOUCHE_EXPORT_CACHE", "");
    cache =
        new ExportCache(
            shared.isEmpty() ? folders.cache().resolve("export") : Path.of(shared), say);
    try {
      host = new HostJars();
    } catch (IOException e) {
      throw new FileRefusal("Could not read the exporter's own jars", e);
    }
  }

  /**
   * Games are shown in the order given.
   *
   * @param named whether a jar that cannot be compiled is refused, rather than skipped, and the
   *     compiler's warnings are told
   * @param desktopOnly whether such a jar is published for desktops instead
   */
  public Site build(List<Path> jars, boolean named, boolean desktopOnly) {
    int steps = jars.size() + 1;
    // Games come before the console, so that a refusal is quick.
    try (CoverDecoder covers = new CoverDecoder()) {
      String gameKey = host.gameKey();
      for (int i = 0; i < jars.size(); i++) {
        try {
          addGame(
              Jar.inspect(jars.get(i)), gameKey, covers, step(i + 1, steps), named, desktopOnly);
        } catch (Refusal refusal) {
          String message =
              nameOf(jars.get(i))
                  + (named ? " cannot be exported. " : " is skipped. ")
                  + refusal.getMessage();
          if (named) {
            throw new Refusal(message);
          }
          say.accept(message);
        }
      }
    }
    if (!layout.hasGames()) {
      throw new Refusal("None of the games can be exported.");
    }
    byte[] console =
        pack(host.consoleKey(), step(steps, steps), "the console", WasmCompiler::console);
    addThemes();
    Map<String, byte[]> pageFiles = host.pageFiles();
    pageFiles.put("teavm.js", WasmCompiler.loader());
    byte[] fonts = addFonts();
    cache.prune();
    return layout.finish(console, fonts, pageFiles);
  }

  private void addGame(
      Jar jar,
      String hostKey,
      CoverDecoder covers,
      String step,
      boolean named,
      boolean desktopOnly) {
    if (!jar.isSound()) {
      throw new Refusal(jar.problem());
    }
    String key = hostKey + " " + jar.sha256();
    String name = SafeText.line(jar.cartridge().name(), 80);
    try {
      byte[] content = Files.readAllBytes(jar.file());
      if (!Sha256.hex(content).equals(jar.sha256())) {
        throw new Refusal("It changed during the export; try again.");
      }
      Path unpacked = PrivateCopy.of(jar, folders);
      Optional<byte[]> pack = Optional.empty();
      try {
        pack = Optional.of(pack(key, step, name, () -> compile(unpacked, key)));
      } catch (Refusal gaps) {
        if (!desktopOnly) {
          throw new Refusal(
              gaps.getMessage() + "\nWith --desktop-only, desktops could still install it.");
        }
        say.accept(name + " is published for desktops only. " + gaps.getMessage());
      }
      if (pack.isPresent()) {
        if (named) {
          warn(name, key);
        }
        layout.keepOffline(FallbackFonts.foreseenIn(jar.file()));
      }
      layout.addGame(jar, content, pack, cover(jar, key, covers), Licenses.inJar(jar.file()));
    } catch (IOException e) {
      throw new FileRefusal("Could not read it", e);
    }
  }

  /** The warnings are kept, so that an export that reuses the pack gives them too. */
  private Map<String, byte[]> compile(Path unpacked, String key) {
    StringBuilder lines = new StringBuilder();
    Map<String, byte[]> files =
        WasmCompiler.game(unpacked, warning -> lines.append('\n').append(warning));
    warnings.put(key, cache.keep("warnings " + key, lines.toString().getBytes(UTF_8)));
    return files;
  }

  private void warn(String name, String key) {
    Optional.ofNullable(warnings.get(key))
        .or(() -> cache.find("warnings " + key))
        .filter(lines -> lines.length > 0)
        .ifPresent(
            lines ->
                say.accept(
                    name + " may play differently in a browser:" + new String(lines, UTF_8)));
  }

  private byte[] pack(
      String key, String step, String name, Supplier<Map<String, byte[]>> compiler) {
    return cache
        .find("pack " + key)
        .map(
            pack -> {
              say.accept(step + "Reusing " + name + ", which has not changed.");
              return pack;
            })
        .orElseGet(
            () -> {
              say.accept(step + "Compiling " + name + "...");
              return cache.keep("pack " + key, Pack.of(compiler.get()));
            });
  }

  /** Empty if there is none. */
  private byte[] cover(Jar jar, String key, CoverDecoder covers) {
    if (jar.cartridge().cover().isEmpty()) {
      return new byte[0];
    }
    return cache
        .find("cover " + key)
        .or(() -> covers.decode(jar).map(image -> cache.keep("cover " + key, CoverFile.of(image))))
        .orElseGet(
            () -> {
              say.accept(
                  "The cover of "
                      + nameOf(jar.file())
                      + " is missing or damaged, so it is left out.");
              return new byte[0];
            });
  }

  /** Adds the fallbacks, and returns the pack of the typeface that every page needs. */
  private byte[] addFonts() {
    Map<String, byte[]> always = new TreeMap<>();
    Map<String, byte[]> fallbacks = new TreeMap<>();
    WasmCompiler.fonts()
        .forEach(
            (name, font) -> {
              if (name.startsWith(FallbackFonts.FOLDER)) {
                String key = "font " + name + " " + Sha256.hex(font);
                fallbacks.put(
                    name + ".bin",
                    cache.find(key).orElseGet(() -> cache.keep(key, Pack.of(Map.of(name, font)))));
                fallbacks.put(name + ".metrics.bin", FallbackFonts.metrics(font));
              } else {
                always.put(name, font);
              }
            });
    always.put(FallbackFonts.FOLDER, layout.addFallbacks(fallbacks).getBytes(UTF_8));
    return Pack.of(always);
  }

  private void addThemes() {
    for (ThemeCard card : Themes.scan(folders.themes(), null).cards()) {
      Theme theme = card.theme();
      if (theme == null) {
        say.accept("A theme is left out. " + card.problem());
      } else {
        layout.addTheme(card.id(), theme);
      }
    }
  }

  private static String step(int number, int of) {
    return "[" + number + "/" + of + "] ";
  }

  private static String nameOf(Path jar) {
    return SafeText.line(String.valueOf(jar.getFileName()), 120);
  }
}
