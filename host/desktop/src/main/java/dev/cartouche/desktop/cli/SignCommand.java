package dev.cartouche.desktop.cli;

import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.library.JarSigner;
import dev.cartouche.runtime.signing.PublisherKey;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "sign",
    description = "Sign a cartridge in place, so that only your key can update it.",
    customSynopsis = "cartouche sign JAR --key FILE")
final class SignCommand extends Subcommand {
  @Parameters(paramLabel = "JAR", description = "The cartridge, as it will be published.")
  Path jar = Path.of("");

  @Option(
      names = "--key",
      required = true,
      paramLabel = "FILE",
      order = 1,
      description = "What 'keygen' wrote.")
  Path keyFile = Path.of("");

  @Override
  public int getAsInt() {
    PublisherKey key = PublisherKey.read(keyFile);
    JarSigner.sign(Jar.inspect(jar), key);
    Terminal.print(
        "Signed %s as %s, with the key %s."
            .formatted(jar, key.publisher().name(), key.publisher().fingerprint()));
    return Main.SUCCESS;
  }
}
