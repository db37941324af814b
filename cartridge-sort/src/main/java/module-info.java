import org.jspecify.annotations.NullMarked;

/** Woody Sort. It exports nothing: the host reaches it only as a service. */
@NullMarked
module dev.cartouche.sort {
  requires dev.cartouche.kit;
  requires dev.cartouche.spi;
  requires static org.jspecify;

  provides dev.cartouche.spi.Cartridge with
      dev.cartouche.sort.SortCartridge;
  provides java.util.spi.ToolProvider with
      dev.cartouche.sort.tool.SortTool;
}
