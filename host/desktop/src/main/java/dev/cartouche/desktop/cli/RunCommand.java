package dev.cartouche.desktop.cli;

import dev.cartouche.runtime.library.Library;
import dev.cartouche.runtime.script.ScriptPlayer;
import dev.cartouche.runtime.store.FileRefusal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "run",
    description = "Play a script, with no window and on a virtual clock.",
    customSynopsis = "cartouche run [ID|JAR] [FILE] --script FILE|- [OPTIONS]",
    footerHeading = "%nA script has one command a line, and # comments:%n",
    footer = {
      "  tap ID [right]   drag ID ID      press X Y [right]  move X Y      release",
      "  pinch FACTOR     wheel NOTCHES   pointer finger|mouse",
      "  key NAME         keydown NAME    keyup NAME         type TEXT",
      "  pad BUTTON       paddown BUTTON  padup BUTTON       stick left|right X Y",
      "  drop FILE        resize WxH      focus on|off       wait SECONDS",
      "  expect ID [TEXT] exact ID TEXT   absent ID          pick FILE",
      "  shot FILE.png    dump"
    })
final class RunCommand extends Subcommand {
  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "ID",
      description = NamedGame.HELP + " Without one the script starts on the shelf.")
  @Nullable String id;

  @Parameters(index = "1", arity = "0..1", paramLabel = "FILE", description = "A puzzle to open.")
  @Nullable Path file;

  @Option(
      names = "--script",
      required = true,
      paramLabel = "FILE|-",
      order = 1,
      description = "The script, or - for standard input.")
  String script = "";

  @Option(names = "--audio", paramLabel = "FILE.wav", order = 2, description = "Record the sound.")
  @Nullable Path audio;

  @Option(
      names = "--ask",
      order = 5,
      description = "Meet the window's question before a full-access game starts.")
  boolean ask;

  @Mixin final LaunchOptions launch = new LaunchOptions();
  @Mixin final Verbosity verbosity = new Verbosity();

  @Override
  public int getAsInt() {
    if (id == null && launch.level != null) {
      throw wrongUsage("--level needs the ID of a game");
    }
    NamedGame target = id == null ? null : NamedGame.named(id, options());
    Library library = target == null ? options().openLibrary() : target.library();
    try (InputStream lines =
            script.equals("-") ? System.in : Files.newInputStream(Path.of(script));
        OffscreenHost offscreen =
            new OffscreenHost(
                library, options(), launch.overrides(options()), verbosity.diagnostics(), ask)) {
      if (launch.seed != null) {
        offscreen.machine().seed(launch.seed);
      }
      if (target != null) {
        offscreen.machine().start(launch.of(target.id(), file));
      }
      ScriptPlayer player = offscreen.player();
      // Last, so that a run that cannot begin leaves an earlier recording alone.
      player.requireLiveGame();
      if (audio != null) {
        offscreen.recordTo(audio);
      }
      Shutdown.guard(() -> player.play(lines), offscreen.machine()::flush);
    } catch (IOException e) {
      throw new FileRefusal("Could not read the script " + script, e);
    }
    return Main.SUCCESS;
  }
}
