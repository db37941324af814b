package dev.cartouche.desktop.cli;

import dev.cartouche.runtime.signing.PublisherKey;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "keygen",
    description = "Make a key with which to sign your cartridges.",
    customSynopsis = "cartouche keygen FILE --name NAME")
final class KeygenCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", description = "A new file, which only you will be able to read.")
  Path file = Path.of("");

  @Option(
      names = "--name",
      required = true,
      paramLabel = "NAME",
      order = 1,
      description = "The publisher's name, which players see.")
  String name = "";

  @Override
  public int getAsInt() {
    PublisherKey key = PublisherKey.generate(name);
    key.writeTo(file);
    Terminal.print(
        "Wrote the key of %s to %s. Its fingerprint is %s."
            .formatted(key.publisher().name(), file, key.publisher().fingerprint()));
    Terminal.say(
        "Keep it secret, and keep a copy: players take updates signed with this key alone.");
    return Main.SUCCESS;
  }
}
