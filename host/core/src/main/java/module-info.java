import org.jspecify.annotations.NullMarked;

/** The console with no platform in it: no threads, files, processes or devices. */
@NullMarked
module dev.cartouche.core {
  requires transitive dev.cartouche.spi;
  requires jorbis;
  requires static org.jspecify;

  exports dev.cartouche.core.font;
  exports dev.cartouche.core.frame;
  exports dev.cartouche.core.host;
  exports dev.cartouche.core.input;
  exports dev.cartouche.core.machine;
  exports dev.cartouche.core.media;
  exports dev.cartouche.core.play;
  exports dev.cartouche.core.port;
  exports dev.cartouche.core.save;
  exports dev.cartouche.core.settings;
  exports dev.cartouche.core.text;
  exports dev.cartouche.core.wire;
}
