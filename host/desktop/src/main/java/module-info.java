import org.jspecify.annotations.NullMarked;

/** The host on a desktop: window, mixer, shelf and command line. */
@NullMarked
module dev.cartouche.desktop {
  requires dev.cartouche.render;
  requires dev.cartouche.shelf;
  requires dev.cartouche.runtime;
  requires com.fasterxml.jackson.core;
  requires info.picocli;
  requires java.desktop;
  requires org.apache.logging.log4j;
  requires org.apache.logging.log4j.core;
  requires org.lwjgl;
  requires org.lwjgl.opengl;
  requires org.lwjgl.sdl;
  requires static org.jspecify;

  opens dev.cartouche.desktop.cli to
      info.picocli;

  provides dev.cartouche.runtime.process.Confiner with
      dev.cartouche.desktop.confine.LinuxConfiner;
  provides System.LoggerFinder with
      dev.cartouche.desktop.log.QueueLoggerFinder;
}
