import org.jspecify.annotations.NullMarked;

/** The host without its devices: catalogue, running games, saves, settings and scripts. */
@NullMarked
module dev.cartouche.runtime {
  requires transitive dev.cartouche.guest;
  requires com.fasterxml.jackson.core;
  requires java.net.http;
  requires org.objectweb.asm.tree;
  requires static org.jspecify;

  uses dev.cartouche.runtime.process.Confiner;

  exports dev.cartouche.runtime.catalog;
  exports dev.cartouche.runtime.check;
  exports dev.cartouche.runtime.library;
  exports dev.cartouche.runtime.machine;
  exports dev.cartouche.runtime.process;
  exports dev.cartouche.runtime.remote;
  exports dev.cartouche.runtime.sandbox;
  exports dev.cartouche.runtime.script;
  exports dev.cartouche.runtime.signing;
  exports dev.cartouche.runtime.store;
  exports dev.cartouche.runtime.text;
  exports dev.cartouche.runtime.theme;
}
