package dev.cartouche.desktop.author;

import dev.cartouche.runtime.catalog.Manifest;
import java.lang.module.ModuleDescriptor;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a new project is called, all of which follows from a valid id. */
public record ProjectNames(String id) {
  private static final int LONGEST_ID = 64;

  /** Empty if the folder's name has nothing that an id can hold. */
  public static Optional<ProjectNames> ofFolder(Path folder) {
    Path name = folder.toAbsolutePath().normalize().getFileName();
    String words =
        Normalizer.normalize(name == null ? "" : name.toString(), Normalizer.Form.NFKD)
            .replaceAll("\\p{M}", "")
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^a-z0-9]+", "-")
            .replaceFirst("^-", "");
    String id = words.substring(0, Math.min(words.length(), LONGEST_ID)).replaceFirst("-$", "");
    return Optional.of(id).filter(Manifest::isId).map(ProjectNames::new);
  }

  /** The name on the shelf. */
  public String title() {
    return Stream.of(id.split("-+"))
        .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
        .collect(Collectors.joining(" "));
  }

  /** The name of both the package and the module. */
  String javaPackage() {
    String word = id.replace('-', '_');
    try {
      ModuleDescriptor.newModule(word);
      return "games." + word;
    } catch (IllegalArgumentException keywordOrLeadingDigit) {
      return "games._" + word;
    }
  }
}
