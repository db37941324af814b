package probe;

import dev.cartouche.spi.Cartridge;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Game;
import dev.cartouche.spi.Key;
import dev.cartouche.spi.OpenedFile;
import dev.cartouche.spi.Region;
import java.io.File;
import java.io.PrintWriter;
import java.util.spi.ToolProvider;

/** A cartridge that shows what it was given, and misbehaves on request. */
public final class Probe implements Cartridge, Game, ToolProvider {
  private String given;

  @Override
  public Game start(Console console) {
    if (Probe.class.getResource("doomed") != null) {
      throw new IllegalStateException("doomed");
    }
    given = "seed " + console.seed() + " level " + console.level().orElse(0);
    return this;
  }

  @Override
  public void opened(OpenedFile file) {
    given += " file " + file.name();
  }

  @Override
  public void draw(Frame frame) {
    frame.backdrop(Color.rgb(0x2040ff), Color.rgb(0x20ff40));
    frame.region(Region.label("given", given, frame.window()));
  }

  @Override
  public void typed(String text) {
    echo("typed " + text);
  }

  private static void echo(String words) {
    if (System.getenv("PROBE_KEYS") != null) {
      System.getLogger("probe").log(System.Logger.Level.INFO, words);
    }
  }

  @Override
  public void keyDown(Key key) {
    echo("pressed " + key.name() + " at " + key.position());
    switch (key.name()) {
      case "t" -> throw new IllegalStateException("thrown on request");
      case "l" -> System.getLogger("probe").log(System.Logger.Level.INFO, "a game’s words");
      case "s" -> {
        new File(System.getenv("PROBE_SPINNING")).mkdir();
        while (true) {
          Thread.onSpinWait();
        }
      }
      default -> {}
    }
  }

  @Override
  public String name() {
    return "probe";
  }

  @Override
  public int run(PrintWriter out, PrintWriter err, String... arguments) {
    out.print(String.join("|", arguments));
    return arguments.length;
  }
}
