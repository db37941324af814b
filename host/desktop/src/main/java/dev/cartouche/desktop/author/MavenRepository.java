package dev.cartouche.desktop.author;

import dev.cartouche.core.text.Refusal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** The Maven repository that has the API, the kit and the test kit. */
public final class MavenRepository {

  private MavenRepository() {}

  /** Finds it in a distribution; in a checkout, builds it if it is missing or out of date. */
  public static Path in(Path home, Consumer<String> say, Consumer<String> relay) {
    boolean checkout = CheckoutBuild.isCheckout(home);
    Path repository = home.resolve(checkout ? "target/repository" : "repository");
    if (checkout) {
      String staged = "dist/repository/target/staged/dev/cartouche/cartouche-%s";
      new CheckoutBuild(home, "repository", "dist/repository", repository, staged)
          .refresh(
              () -> say.accept("Building the repository that cartridges are compiled against..."),
              relay);
    }
    if (!Files.isDirectory(repository)) {
      throw new Refusal("There is no folder " + repository + "; unpack Cartouche again.");
    }
    return repository.toAbsolutePath().normalize();
  }
}
