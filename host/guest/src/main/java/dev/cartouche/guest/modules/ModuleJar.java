package dev.cartouche.guest.modules;

import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** One of a cartridge's jars, as a module. A multi-release jar shows what this Java would use. */
public final class ModuleJar extends ModuleReference {
  private final JarFile file;

  ModuleJar(ModuleDescriptor descriptor, JarFile file) {
    super(descriptor, Path.of(file.getName()).toUri());
    this.file = file;
  }

  public JarFile file() {
    return file;
  }

  /** The content of an entry that it is known to have. */
  public InputStream read(String path) throws IOException {
    return file.getInputStream(file.getJarEntry(path));
  }

  Optional<URI> find(String path) {
    return Optional.ofNullable(file.getJarEntry(path)).map(this::addressOf);
  }

  @Override
  public ModuleReader open() {
    return new ModuleReader() {
      @Override
      public Optional<URI> find(String name) {
        return ModuleJar.this.find(name);
      }

      @Override
      public Stream<String> list() {
        return file.versionedStream().map(JarEntry::getName);
      }

      @Override
      public void close() {}
    };
  }

  /** An address ends its jar's part at the first "!/", so no other may stand in it. */
  private URI addressOf(JarEntry entry) {
    String jar = location().orElseThrow().toASCIIString().replace("!", "%21");
    String path = URLEncoder.encode(entry.getRealName(), StandardCharsets.UTF_8);
    return URI.create("jar:" + jar + "!/" + path.replace("+", "%20").replace("%2F", "/"));
  }
}
