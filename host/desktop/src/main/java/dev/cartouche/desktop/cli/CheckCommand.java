package dev.cartouche.desktop.cli;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.desktop.author.ExporterProcess;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.check.Conformance;
import dev.cartouche.runtime.process.ExportRequest;
import dev.cartouche.runtime.sandbox.Sandbox;
import dev.cartouche.runtime.sandbox.Verdict;
import dev.cartouche.runtime.store.Folders;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = "Test a cartridge against what the host expects of it.",
    customSynopsis = "cartouche check JAR [OPTIONS]")
final class CheckCommand extends Subcommand {
  @Parameters(paramLabel = "JAR", description = "The cartridge. It need not be installed.")
  Path jar = Path.of("");

  @Mixin final Verbosity verbosity = new Verbosity();

  @Override
  public int getAsInt() {
    Folders folders = options().folders();
    List<String> failed = new ArrayList<>();
    Conformance.check(
        jar,
        folders,
        verbosity.diagnostics(),
        finding -> {
          if (finding.isNote()) {
            List<String> lines = finding.remark().lines().toList();
            print("note", finding.check(), lines.get(0));
            lines.stream().skip(1).forEach(line -> Terminal.print(" ".repeat(16) + line));
            return;
          }
          print(finding.isFailure() ? "FAIL" : "ok", finding.check(), finding.remark());
          if (finding.isFailure()) {
            Terminal.print(" ".repeat(16) + "Fix: " + finding.fix());
            failed.add(finding.check());
          }
        });
    if (!failed.contains("start") && Jar.inspect(jar).isSound()) {
      noteBreaches(folders);
      noteGaps(folders);
    }
    if (!failed.isEmpty()) {
      throw new Refusal(
          jar.getFileName()
              + " failed "
              + String.join(", ", failed)
              + "; the log is in "
              + folders.logs()
              + ".");
    }
    return Main.SUCCESS;
  }

  /** A game with full access still plays once the player agrees, so this never fails a jar. */
  private void noteBreaches(Folders folders) {
    Verdict verdict = Sandbox.verdictOf(Jar.inspect(jar), folders);
    if (!verdict.isSandboxed()) {
      print("note", "sandbox", "It needs full access, so players are asked before it runs:");
      verdict.breaches().forEach(breach -> Terminal.print(" ".repeat(16) + breach.describe()));
    }
  }

  /** A game that cannot be exported still plays on a desktop, so this never fails a jar. */
  private void noteGaps(Folders folders) {
    Path home = CommonOptions.homeForJava();
    if (ExporterProcess.isUnbuilt(home)) {
      Terminal.say(
          "Export was not checked: the exporter is unbuilt, and CARTOUCHE_NO_BUILD is set.");
      return;
    }
    try {
      List<String> gaps = new ArrayList<>();
      List<String> warnings = new ArrayList<>();
      for (String line :
          ExporterProcess.in(home, Terminal::say, Terminal::relay).gaps(folders, jar)) {
        if (line.startsWith(ExportRequest.WARNING)) {
          warnings.add(line.substring(ExportRequest.WARNING.length()));
        } else {
          gaps.add(line);
        }
      }
      if (!gaps.isEmpty()) {
        print("note", "export", "It cannot be exported to a browser:");
        gaps.forEach(gap -> Terminal.print(" ".repeat(16) + gap));
      }
      // On standard error, so that a jar with nothing wrong still prints only "ok" lines.
      if (!warnings.isEmpty()) {
        Terminal.say("It may play differently in a browser:");
        warnings.forEach(warning -> Terminal.relay("  " + warning));
      }
    } catch (Refusal unavailable) {
      Terminal.say("Export was not checked. " + unavailable.getMessage());
    }
  }

  private static void print(String verdict, String check, String remark) {
    Terminal.print(String.format(Locale.ROOT, "%-4s  %-8s  %s", verdict, check, remark));
  }
}
