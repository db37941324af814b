package dev.cartouche.desktop.cli;

import dev.cartouche.core.host.Access;
import dev.cartouche.core.host.Publisher;
import dev.cartouche.runtime.catalog.Catalog;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.catalog.Manifest;
import dev.cartouche.runtime.library.Library;
import dev.cartouche.runtime.library.Permissions;
import dev.cartouche.runtime.sandbox.Sandbox;
import dev.cartouche.runtime.sandbox.Verdict;
import dev.cartouche.runtime.text.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "info",
    description = "Show what a cartridge is, who made it, and what it can reach.",
    customSynopsis = "cartouche info ID|JAR [--json] [OPTIONS]")
final class InfoCommand extends Subcommand {
  @Parameters(paramLabel = "ID", description = NamedGame.HELP)
  String id = "";

  @Option(names = "--json", order = 1, description = "Print a JSON object.")
  boolean json;

  @Override
  public int getAsInt() {
    NamedGame target = NamedGame.named(id, options());
    Library library = target.library();
    Catalog catalog = library.catalog();
    Jar jar = catalog.current(target.id()).orElseGet(() -> catalog.require(target.id())).jar();
    Verdict verdict = Sandbox.verdictOf(jar, library.folders());
    if (json) {
      Terminal.print(Json.line(fields(jar, verdict.access(), library.sourceOf(jar))));
    } else {
      Terminal.print(lines(jar, verdict, library));
    }
    return Main.SUCCESS;
  }

  private static Map<String, Object> fields(Jar jar, Access access, String source) {
    Manifest game = jar.cartridge();
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("id", game.id());
    fields.put("name", game.name());
    fields.put("version", game.version().text());
    fields.put("authors", game.authors());
    fields.put("license", game.license());
    fields.put("sha256", jar.sha256());
    fields.put("access", access.isSandboxed() ? "sandboxed" : "full");
    fields.put("needs", access.needs());
    fields.put("publisher", jar.publisher().name());
    fields.put("fingerprint", jar.publisher().fingerprint());
    fields.put("source", source);
    return fields;
  }

  private static List<String> lines(Jar jar, Verdict verdict, Library library) {
    Manifest game = jar.cartridge();
    Access access = verdict.access();
    List<String> lines =
        new ArrayList<>(
            List.of(
                row("Name", game.name()),
                row("Id", game.id()),
                row("Version", game.version().text()),
                row("Authors", game.info().byline()),
                row("Licence", game.license()),
                row("File", jar.file().toString()),
                row("SHA-256", jar.sha256()),
                row("Signed", signer(jar.publisher())),
                row("Key", jar.publisher().fingerprint()),
                row("Source", library.sourceOf(jar)),
                row("Access", access.isSandboxed() ? "sandboxed" : "full")));
    if (!access.isSandboxed()) {
      boolean allowed = new Permissions(library, Terminal::say).allows(jar);
      lines.add(row("Reaches", access.inWords()));
      lines.add(row("Allowed", allowed ? "yes" : "no; a window asks before it starts"));
      verdict.breaches().forEach(breach -> lines.add(row("Because", breach.describe())));
    }
    return lines;
  }

  private static String signer(Publisher publisher) {
    return publisher.isPresent()
        ? "by publisher "
            + Json.line(publisher.name())
            + "; the name is only a claim, so compare the key's fingerprint"
        : "no";
  }

  private static String row(String label, String value) {
    return label + " ".repeat(9 - label.length()) + (value.isEmpty() ? "-" : value);
  }
}
