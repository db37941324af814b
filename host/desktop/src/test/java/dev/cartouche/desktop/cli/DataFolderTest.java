package dev.cartouche.desktop.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DataFolderTest {
  private final Path home = Path.of("home").toAbsolutePath();
  private final Path other = Path.of("other place").toAbsolutePath();

  @Test
  void eachPlatformHasItsOwn() {
    assertThat(on("Linux", Map.of())).isEqualTo(home.resolve(".local/share/cartouche"));
    assertThat(on("Mac OS X", Map.of()))
        .isEqualTo(home.resolve("Library/Application Support/Cartouche"));
    assertThat(on("Windows 11", Map.of())).isEqualTo(home.resolve("AppData/Roaming/Cartouche"));
  }

  @Test
  void theEnvironmentMovesIt() {
    String moved = other.toString();

    assertThat(on("Linux", Map.of("HOME", moved)))
        .isEqualTo(other.resolve(".local/share/cartouche"));
    assertThat(on("Linux", Map.of("XDG_DATA_HOME", moved))).isEqualTo(other.resolve("cartouche"));
    assertThat(on("Windows 11", Map.of("APPDATA", moved))).isEqualTo(other.resolve("Cartouche"));
    assertThat(on("Linux", Map.of("CARTOUCHE_DATA", moved, "XDG_DATA_HOME", "/x")))
        .isEqualTo(other);
  }

  @Test
  void emptyAndRelativeVariablesAreIgnored() {
    assertThat(on("Linux", Map.of("CARTOUCHE_DATA", "", "XDG_DATA_HOME", "here", "HOME", "")))
        .isEqualTo(home.resolve(".local/share/cartouche"));
  }

  private Path on(String system, Map<String, String> environment) {
    return DataFolder.on(system, environment, home.toString());
  }
}
