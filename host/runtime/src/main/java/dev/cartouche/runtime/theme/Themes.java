package dev.cartouche.runtime.theme;

import dev.cartouche.core.settings.Theme;
import dev.cartouche.core.settings.ThemeCard;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The themes as their files stood at one moment. Two are equal while no file has changed, and none
 * is read until it is asked for.
 */
public final class Themes {
  private static final int MOST_IN_A_FOLDER = 200;

  /** Of two with one id, the earlier hides the later. */
  private final List<ThemeFile> files;

  private Themes(List<ThemeFile> files) {
    this.files = files;
  }

  /**
   * Lists the folders, the preferred one first.
   *
   * @param given what {@code --theme} says, which may be a file from anywhere
   */
  public static Themes scan(List<Path> folders, @Nullable String given) {
    List<ThemeFile> files = new ArrayList<>();
    folders.forEach(folder -> files.addAll(list(folder)));
    ThemeFile.SHIPPED.forEach(id -> files.add(ThemeFile.shipped(id)));
    // A bare word is a name first, so that a stray file called "midnight" changes nothing.
    if (given != null && (ThemeFile.isTheme(given) || new Themes(files).lacks(given))) {
      try {
        ThemeFile.at(given, Path.of(given)).ifPresent(file -> files.add(0, file));
      } catch (InvalidPathException e) {
        return new Themes(files);
      }
    }
    return new Themes(files);
  }

  /** The theme of this name, in any letter case. One that is missing counts as broken. */
  public ThemeCard card(String name) {
    return find(name, null)
        .map(this::card)
        .orElseGet(
            () ->
                new ThemeCard(name, ThemeFile.stem(name), null, "There is " + missing(name) + "."));
  }

  public boolean lacks(String name) {
    return find(name, null).isEmpty();
  }

  /** Every theme, the shipped ones first. */
  public List<ThemeCard> cards() {
    return ids().stream().map(this::card).toList();
  }

  private ThemeCard card(ThemeFile file) {
    try {
      // The usual launch is spared the parsing.
      if (file.id().equals("cosy")
          && Arrays.equals(file.read(), ThemeFile.shipped("cosy").read())) {
        return new ThemeCard(file.id(), Theme.COSY.name(), Theme.COSY, "");
      }
      List<ThemeFile> chain = new ArrayList<>(List.of(file));
      ThemeReader reader = new ThemeReader(file);
      Theme theme = reader.theme();
      String ignored = reader.ignored();
      while (reader.parent().isPresent()) {
        chain.add(parent(reader, chain));
        reader = new ThemeReader(chain.get(chain.size() - 1));
        theme = theme.over(reader.theme());
      }
      return new ThemeCard(file.id(), theme.name(), theme, ignored);
    } catch (Refusal broken) {
      return new ThemeCard(file.id(), ThemeFile.stem(file.id()), null, broken.getMessage());
    }
  }

  private ThemeFile parent(ThemeReader reader, List<ThemeFile> chain) {
    String name = reader.parent().orElseThrow();
    ThemeFile child = chain.get(chain.size() - 1);
    ThemeFile parent =
        sibling(name, child)
            .or(() -> find(name, child))
            .or(() -> find(name, null))
            .orElseThrow(() -> reader.badParent("there is " + missing(name)));
    if (chain.stream().anyMatch(earlier -> isSame(earlier, parent))) {
      throw reader.badParent(
          Stream.concat(chain.stream(), Stream.of(parent))
              .map(ThemeFile::fileName)
              .collect(Collectors.joining(" extends ", "it goes round in a circle: ", "")));
    }
    return parent;
  }

  /** A theme from outside the folders can extend one that lies beside it. */
  private Optional<ThemeFile> sibling(String name, ThemeFile child) {
    Path path = child.path();
    Path folder = path == null ? null : path.toAbsolutePath().getParent();
    return folder == null || find(name, null).isPresent()
        ? Optional.empty()
        : new Themes(list(folder)).find(name, null);
  }

  /** With {@code behind}, a player's midnight.json can extend the midnight that it hides. */
  private Optional<ThemeFile> find(String name, @Nullable ThemeFile behind) {
    String id = ThemeFile.idOf(name);
    boolean hidden = behind != null && behind.id().equals(id);
    return files.stream()
        .skip(hidden ? files.indexOf(behind) + 1 : 0)
        .filter(file -> file.id().equals(name) || file.id().equals(id))
        .findFirst();
  }

  private static boolean isSame(ThemeFile one, ThemeFile other) {
    Path a = one.path();
    Path b = other.path();
    if (a == null || b == null) {
      return one.equals(other);
    }
    return a.toAbsolutePath().normalize().equals(b.toAbsolutePath().normalize());
  }

  private List<String> ids() {
    return Stream.concat(ThemeFile.SHIPPED.stream(), files.stream().map(ThemeFile::id).sorted())
        .distinct()
        .toList();
  }

  private String missing(String name) {
    return "no theme or theme file called "
        + SafeText.quoted(name)
        + "; the themes are "
        + SafeText.line(String.join(", ", ids()), 200);
  }

  /** A folder that is missing or cannot be read has none. */
  private static List<ThemeFile> list(Path folder) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> paths = Files.list(folder)) {
      return paths
          .filter(path -> ThemeFile.isTheme(String.valueOf(path.getFileName())))
          .sorted()
          .limit(MOST_IN_A_FOLDER)
          .flatMap(
              path ->
                  ThemeFile.at(ThemeFile.idOf(String.valueOf(path.getFileName())), path).stream())
          .toList();
    } catch (IOException | UncheckedIOException e) {
      return List.of();
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Themes that && files.equals(that.files);
  }

  @Override
  public int hashCode() {
    return files.hashCode();
  }
}
