package dev.cartouche.desktop.author;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.runtime.store.FileRefusal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes out the template, which the build copies into this module, as a project of its own. */
public final class Scaffold {
  private static final String PACKAGE = "dev.cartouche.template";
  private static final String FOLDER = PACKAGE.replace('.', '/');
  private static final Pattern BLANK =
      Pattern.compile("template-(id|repository|version)|Template Name|" + Pattern.quote(PACKAGE));

  private static final List<String> FILES =
      List.of(
          "project/pom.xml",
          "project/README.md",
          "project/gitignore",
          "project/maven.config",
          "src/main/java/module-info.java",
          "src/main/java/" + FOLDER + "/Board.java",
          "src/main/java/" + FOLDER + "/Table.java",
          "src/main/java/" + FOLDER + "/Tiles.java",
          "src/main/java/" + FOLDER + "/TilesGame.java",
          "src/main/resources/META-INF/cartridge.json",
          "src/main/resources/cover.png",
          "src/main/resources/messages/de.properties",
          "src/main/resources/messages/en.properties",
          "src/test/java/" + FOLDER + "/TilesIT.java");

  /**
   * A fresh clone of an empty repository counts as empty, and so does a folder that Finder has
   * shown.
   */
  private static final List<String> HARMLESS = List.of(".git", ".DS_Store");

  private final Path folder;
  private final ProjectNames names;

  /**
   * Writes nothing yet.
   *
   * @throws Refusal unless the folder is empty or does not exist
   */
  public Scaffold(Path folder, ProjectNames names) {
    this.folder = folder;
    this.names = names;
    if (Files.isDirectory(folder)) {
      try (Stream<Path> inside = Files.list(folder)) {
        if (inside.anyMatch(file -> !HARMLESS.contains(file.getFileName().toString()))) {
          throw new Refusal("The folder " + folder + " is not empty; name a new or empty one.");
        }
      } catch (IOException e) {
        throw new FileRefusal("Could not read " + folder, e);
      }
    } else if (Files.exists(folder)) {
      throw new Refusal(folder + " is a file; name a new or empty folder.");
    }
  }

  /** The project will take this version of Cartouche's jars from the repository. */
  public void write(Path repository, String version) {
    Map<String, String> blanks =
        Map.ofEntries(
            Map.entry("template-id", names.id()),
            Map.entry("template-repository", asXml(repository)),
            Map.entry("template-version", version),
            Map.entry("Template Name", names.title()),
            Map.entry(PACKAGE, names.javaPackage()));
    try {
      for (String file : FILES) {
        Path target = folder.resolve(placeOf(file));
        Files.createDirectories(Objects.requireNonNull(target.getParent()));
        byte[] content = file.endsWith(".png") ? read(file) : filled(read(file), blanks);
        Files.write(target, content, StandardOpenOption.CREATE_NEW);
      }
    } catch (IOException e) {
      throw new FileRefusal("Could not write the project in " + folder, e);
    }
  }

  /** Under their real names, these files would act on Cartouche's own checkout. */
  private String placeOf(String file) {
    return switch (file) {
      case "project/gitignore" -> ".gitignore";
      case "project/maven.config" -> ".mvn/maven.config";
      default ->
          file.replaceFirst("^project/", "").replace(FOLDER, names.javaPackage().replace('.', '/'));
    };
  }

  /** In one pass, since an id or a path may itself look like a blank. */
  private static byte[] filled(byte[] text, Map<String, String> blanks) {
    return BLANK
        .matcher(new String(text, UTF_8))
        .replaceAll(found -> Matcher.quoteReplacement(blanks.getOrDefault(found.group(), "")))
        .getBytes(UTF_8);
  }

  private static String asXml(Path path) {
    String portable = path.toString().replace(path.getFileSystem().getSeparator(), "/");
    return portable.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }

  private static byte[] read(String file) throws IOException {
    try (InputStream in = Scaffold.class.getResourceAsStream("/META-INF/template/" + file)) {
      return Objects.requireNonNull(in, file).readAllBytes();
    }
  }
}
