package probe;

import dev.cartouche.spi.Cartridge;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Data;
import dev.cartouche.spi.Game;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** A cartridge for tests. Files in its jar choose its save schema and how it fails to start. */
public final class ProbeCartridge implements Cartridge {
  static {
    Mischief.failIf(setting("fail").equals("static"));
  }

  public ProbeCartridge() {
    Mischief.failIf(setting("fail").equals("constructor"));
  }

  @Override
  public int saveSchema() {
    return setting("schema").isEmpty() ? 1 : Integer.parseInt(setting("schema"));
  }

  @Override
  public Game start(Console console) {
    if (setting("fail").equals("migration")) {
      console.save().write(Data.empty().with("count", 99));
    }
    Mischief.failIf(setting("fail").matches("start|migration"));
    return setting("flaw").isEmpty()
        ? new ProbeGame(console)
        : new FlawedGame(console, setting("flaw"));
  }

  static String setting(String name) {
    try (InputStream in = ProbeCartridge.class.getResourceAsStream("/" + name + ".txt")) {
      return in == null ? "" : new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
