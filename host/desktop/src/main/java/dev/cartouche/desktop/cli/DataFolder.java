package dev.cartouche.desktop.cli;

import java.nio.file.Path;
import java.util.Map;

/** Where saves, settings and logs go when {@code --data} does not say. */
final class DataFolder {
  private DataFolder() {}

  static Path usual() {
    return on(System.getProperty("os.name"), System.getenv(), System.getProperty("user.home"));
  }

  static Path on(String system, Map<String, String> environment, String userHome) {
    String chosen = environment.getOrDefault("CARTOUCHE_DATA", "");
    if (!chosen.isEmpty()) {
      return Path.of(chosen);
    }
    if (system.startsWith("Windows")) {
      return folder(environment, "APPDATA", Path.of(userHome, "AppData", "Roaming"))
          .resolve("Cartouche");
    }
    // Java takes user.home from the password file, which need not agree with HOME.
    Path home = folder(environment, "HOME", Path.of(userHome));
    if (system.startsWith("Mac")) {
      return home.resolve("Library/Application Support/Cartouche");
    }
    return folder(environment, "XDG_DATA_HOME", home.resolve(".local/share")).resolve("cartouche");
  }

  private static Path folder(Map<String, String> environment, String variable, Path otherwise) {
    Path named = Path.of(environment.getOrDefault(variable, ""));
    return named.isAbsolute() ? named : otherwise;
  }
}
