package dev.cartouche.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.sdl.SDLInit;

/** SDL's own dialog code, in a process whose PATH has a stand-in for zenity. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "only there is the dialog another program")
class FilePickerTest {
  /** Stays open for a moment, and is then cancelled. */
  private static final String ZENITY =
      """
      #!/bin/sh
      [ "$1" != --version ] || { echo 3.44.0; exit; }
      echo opened >>dialogs; sleep 0.2; echo closed >>dialogs; exit 1
      """;

  @Test
  void aSecondDialogOpensOnlyOnceTheFirstHasClosed(@TempDir Path folder) throws Exception {
    Path zenity = Files.writeString(folder.resolve("zenity"), ZENITY);
    assertThat(zenity.toFile().setExecutable(true)).isTrue();
    Path dialogs = Files.createFile(folder.resolve("dialogs"));
    ProcessBuilder builder =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-cp",
            System.getProperty("java.class.path"),
            Clicker.class.getName());
    builder.environment().put("PATH", folder + ":" + System.getenv("PATH"));
    builder.environment().put("SDL_FILE_DIALOG_DRIVER", "zenity");
    Process process = builder.directory(folder.toFile()).start();
    try {
      assertThat(process.waitFor(60, TimeUnit.SECONDS)).isTrue();
    } finally {
      process.destroyForcibly();
    }

    assertThat(Files.readAllLines(dialogs)).startsWith("opened", "closed", "opened", "closed");
  }

  /** Keeps pressing the button until two dialogs have come and gone. */
  static final class Clicker {
    public static void main(String[] arguments) throws Exception {
      SDLInit.SDL_Init(0);
      FilePicker picker = new FilePicker();
      while (Files.readAllLines(Path.of("dialogs")).size() < 4) {
        picker.open(null);
        Thread.sleep(20);
      }
      Runtime.getRuntime().halt(0);
    }
  }
}
