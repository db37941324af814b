package frozen;

import dev.cartouche.spi.Cartridge;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Game;

/** The source of frozen.jar, which uses all of SPI 1.0 and is never built again. */
public final class Frozen implements Cartridge {
  private Frozen() {}

  public static Cartridge provider() {
    return new Frozen();
  }

  @Override
  public Game start(Console console) {
    return new Witness(console);
  }

  @Override
  public int saveSchema() {
    return 3;
  }
}
