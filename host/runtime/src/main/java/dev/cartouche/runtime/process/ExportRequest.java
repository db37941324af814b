package dev.cartouche.runtime.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cartouche.runtime.store.Folders;
import dev.cartouche.runtime.text.Json;
import dev.cartouche.spi.Data;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the command line asks of the exporter's process.
 *
 * @param named whether the player named the jars, so that none may be skipped
 * @param desktopOnly whether a jar that cannot run in a browser is published all the same
 * @param site the folder to write or serve; null to serve a fresh export
 */
public record ExportRequest(
    Task task,
    Folders folders,
    List<Path> jars,
    boolean named,
    boolean desktopOnly,
    @Nullable Path site,
    int port,
    boolean lan) {
  /** Among the lines that list a jar's gaps, starts one that is only a warning. */
  public static final String WARNING = "\t";

  /** What to do with the jars. */
  public enum Task {
    EXPORT,
    SERVE,
    FIND_GAPS
  }

  public static ExportRequest export(
      Folders folders, List<Path> jars, boolean named, boolean desktopOnly, Path site) {
    return new ExportRequest(Task.EXPORT, folders, jars, named, desktopOnly, site, 0, false);
  }

  public static ExportRequest serve(
      Folders folders, List<Path> jars, @Nullable Path site, int port, boolean lan) {
    return new ExportRequest(Task.SERVE, folders, jars, false, false, site, port, lan);
  }

  public static ExportRequest findGaps(Folders folders, Path jar) {
    return new ExportRequest(Task.FIND_GAPS, folders, List.of(jar), true, false, null, 0, false);
  }

  /** One line of JSON, since a large library's jars would not fit on a command line. */
  public String encode() {
    return Json.line(
        Map.of(
            "task", task.name(),
            "data", folders.data().toString(),
            "themes", texts(folders.themes()),
            "jars", texts(jars),
            "named", named,
            "desktopOnly", desktopOnly,
            "site", texts(site == null ? List.of() : List.of(site)),
            "port", port,
            "lan", lan));
  }

  public static ExportRequest decode(String line) {
    try {
      Data fields = Data.of(Json.read(line.getBytes(UTF_8)));
      return new ExportRequest(
          Task.valueOf(fields.text("task", "")),
          new Folders(Path.of(fields.text("data", "")), List.of(), paths(fields, "themes")),
          paths(fields, "jars"),
          fields.flag("named", false),
          fields.flag("desktopOnly", false),
          paths(fields, "site").stream().findFirst().orElse(null),
          fields.integer("port", 0),
          fields.flag("lan", false));
    } catch (Json.Malformed e) {
      throw new IllegalArgumentException(e);
    }
  }

  private static List<String> texts(List<Path> paths) {
    return paths.stream().map(Path::toString).toList();
  }

  private static List<Path> paths(Data fields, String key) {
    return fields.texts(key).stream().map(Path::of).toList();
  }
}
