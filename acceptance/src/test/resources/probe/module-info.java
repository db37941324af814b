module probe {
  requires dev.cartouche.spi;

  provides dev.cartouche.spi.Cartridge with
      probe.Probe;
  provides java.util.spi.ToolProvider with
      probe.Probe;
}
