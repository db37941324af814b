package dev.cartouche.desktop.cli;

import dev.cartouche.core.text.SafeText;
import dev.cartouche.runtime.catalog.Entry;
import dev.cartouche.runtime.catalog.Manifest;
import dev.cartouche.runtime.library.Library;
import dev.cartouche.runtime.text.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "list",
    description = "Show each jar in the plugins folders, and whether it can be played.",
    customSynopsis = "cartouche list [OPTIONS]")
final class ListCommand extends Subcommand {
  private static final int COLUMNS = 6;

  /** One long name pushes along its own row, not everyone's. */
  private static final int WIDEST_COLUMN = 32;

  @Option(names = "--json", order = 1, description = "Print a JSON array.")
  boolean json;

  @Override
  public int getAsInt() {
    Library library = Library.open(options().folders(), Terminal::say);
    List<Map<String, String>> rows =
        library.catalog().entries().stream().map(ListCommand::fields).toList();
    if (json) {
      Terminal.print(Json.line(rows));
    } else if (rows.isEmpty()) {
      Terminal.say(
          library.folders().plugins().stream()
              .map(Path::toString)
              .collect(Collectors.joining(" or ", "There are no jars in ", ".")));
    } else {
      Terminal.print(table(rows));
    }
    return Main.SUCCESS;
  }

  /** Every key is always there; what is not known is empty. */
  private static Map<String, String> fields(Entry entry) {
    Manifest manifest = entry.manifest();
    Map<String, String> fields = new LinkedHashMap<>();
    fields.put("id", manifest == null ? "" : manifest.id());
    fields.put("name", manifest == null ? "" : manifest.name());
    fields.put("version", manifest == null ? "" : manifest.version().toString());
    fields.put("state", entry.state().word());
    fields.put("file", entry.fileName());
    fields.put("reason", entry.reason());
    return fields;
  }

  private static List<String> table(List<Map<String, String>> rows) {
    List<List<String>> cells = new ArrayList<>();
    int[] widths = new int[COLUMNS];
    for (Map<String, String> fields : rows) {
      List<String> row = new ArrayList<>(fields.values());
      row.replaceAll(SafeText::escaped);
      cells.add(row);
      for (int i = 0; i < COLUMNS; i++) {
        widths[i] = Math.max(widths[i], Math.min(WIDEST_COLUMN, row.get(i).length()));
      }
    }
    return cells.stream().map(row -> aligned(row, widths)).toList();
  }

  private static String aligned(List<String> row, int[] widths) {
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < COLUMNS; i++) {
      String cell = row.get(i).isEmpty() && i < COLUMNS - 1 ? "-" : row.get(i);
      line.append(cell).append(" ".repeat(2 + Math.max(0, widths[i] - cell.length())));
    }
    return line.toString().stripTrailing();
  }
}
