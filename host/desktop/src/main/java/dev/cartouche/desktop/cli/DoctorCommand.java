package dev.cartouche.desktop.cli;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.desktop.doctor.Doctor;
import dev.cartouche.desktop.doctor.Finding;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
    name = "doctor",
    description = "Check Java, devices, folders and cartridges, and say what to put right.",
    customSynopsis = "cartouche doctor [OPTIONS]")
final class DoctorCommand extends Subcommand {
  @Override
  public int getAsInt() {
    List<String> faulty = new ArrayList<>();
    Doctor.examine(
        options().folders(),
        finding -> {
          Terminal.print(finding.line());
          if (finding.verdict() == Finding.Verdict.FAULT) {
            faulty.add(finding.subject());
          }
        });
    if (!faulty.isEmpty()) {
      throw new Refusal(
          "Nothing can be played until this is put right: " + String.join(", ", faulty) + ".");
    }
    return Main.SUCCESS;
  }
}
