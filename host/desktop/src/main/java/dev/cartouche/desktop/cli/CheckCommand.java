package dev.cartouche.desktop.cli;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.runtime.check.Conformance;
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
          Terminal.print(
              String.format(
                  Locale.ROOT,
                  "%-4s  %-8s  %s",
                  finding.isFailure() ? "FAIL" : "ok",
                  finding.check(),
                  finding.remark()));
          if (finding.isFailure()) {
            Terminal.print(" ".repeat(16) + "Fix: " + finding.fix());
            failed.add(finding.check());
          }
        });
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
}
