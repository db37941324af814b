package dev.cartouche.export.site;

import dev.cartouche.core.host.Publisher;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.runtime.catalog.Jar;

/** One game, where the page tells a desktop player how to install. */
final class JarListItem {
  private JarListItem() {}

  static String html(Jar jar, String file, boolean desktopOnly) {
    Publisher publisher = jar.publisher();
    return "\n<li><a href=\"%s\" download>%s</a> %s%s<small>%s</small></li>"
        .formatted(
            file,
            Template.html(SafeText.line(jar.cartridge().name(), 80)),
            jar.cartridge().version(),
            desktopOnly ? " <em>desktop only</em>" : "",
            publisher.isPresent()
                ? "Signed by "
                    + Template.html(publisher.name())
                    + ", with the key <code>"
                    + publisher.fingerprint()
                    + "</code>"
                : "Not signed");
  }
}
