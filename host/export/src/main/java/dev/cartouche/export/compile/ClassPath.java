package dev.cartouche.export.compile;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Date;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.teavm.parsing.resource.Resource;
import org.teavm.parsing.resource.ResourceProvider;

/**
 * What TeaVM may read: a program's own files, then the host's, and never the JDK's. A cartridge's
 * classes are only ever read as bytes, so none of its code runs while it is compiled.
 */
final class ClassPath implements ResourceProvider {
  static final ClassLoader HOST = ClassPath.class.getClassLoader();

  /** A cartridge's copy of any of these is ignored, as its copy of the SPI is on the desktop. */
  private static final Pattern HOST_ONLY =
      Pattern.compile("(java|org/teavm|dev/cartouche/(spi|core|web))/.*");

  private record Opened(Source source) implements Resource {
    @Override
    public InputStream open() {
      try {
        return source.open();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public @Nullable Date getModificationDate() {
      return null;
    }
  }

  private interface Source {
    InputStream open() throws IOException;
  }

  private final Map<String, byte[]> own;

  ClassPath(Map<String, byte[]> own) {
    this.own = own;
  }

  /** Whether a class, or the one that it is nested in, comes from the program's own files. */
  boolean isOwn(String className) {
    return ownFile(Uses.outermost(className).replace('.', '/') + ".class") != null;
  }

  @Override
  public Iterator<Resource> getResources(String name) {
    List<Resource> found = new ArrayList<>();
    byte[] file = ownFile(name);
    if (file != null) {
      found.add(new Opened(() -> new ByteArrayInputStream(file)));
    }
    try {
      for (URL url : Collections.list(HOST.getResources(name))) {
        if (!url.getProtocol().equals("jrt")) {
          found.add(new Opened(url::openStream));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return found.iterator();
  }

  private byte @Nullable [] ownFile(String name) {
    byte[] file = own.get(name);
    return file == null || HOST_ONLY.matcher(name).matches() ? null : file;
  }

  @Override
  public void close() {}
}
