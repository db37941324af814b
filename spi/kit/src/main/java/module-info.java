import org.jspecify.annotations.NullMarked;

/** Optional helpers on top of the API. Each cartridge carries its own copy. */
@NullMarked
module dev.cartouche.kit {
  requires transitive dev.cartouche.spi;
  requires static org.jspecify;

  exports dev.cartouche.kit.daily;
  exports dev.cartouche.kit.model;
  exports dev.cartouche.kit.motion;
  exports dev.cartouche.kit.scene;
  exports dev.cartouche.kit.texture;
  exports dev.cartouche.kit.sound;
  exports dev.cartouche.kit.ui;
}
