/** The contracts between a cartridge and the Cartouche host. Start at {@link dev.cartouche.spi}. */
module dev.cartouche.spi {
  exports dev.cartouche.spi;
}
