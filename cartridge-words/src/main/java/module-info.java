import org.jspecify.annotations.NullMarked;

/** Word Scramble. It exports nothing: the host reaches it only as a service. */
@NullMarked
module dev.cartouche.words {
  requires dev.cartouche.kit;
  requires dev.cartouche.spi;
  requires static org.jspecify;

  provides dev.cartouche.spi.Cartridge with
      dev.cartouche.words.WordsCartridge;
  provides java.util.spi.ToolProvider with
      dev.cartouche.words.tool.WordsTool;
}
