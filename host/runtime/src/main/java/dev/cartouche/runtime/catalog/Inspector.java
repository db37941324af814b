package dev.cartouche.runtime.catalog;

import dev.cartouche.runtime.Refusal;
import dev.cartouche.runtime.text.Json;
import dev.cartouche.spi.Cartridge;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.InvalidModuleDescriptorException;
import java.lang.module.ModuleDescriptor;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Decides whether one jar is a cartridge that can run here, without running any of its code. */
final class Inspector {
  private static final long LARGEST_PACKED = 256L << 20;
  private static final int CLASS_VERSION_OF_JAVA_0 = 44;

  private @Nullable Manifest manifest;

  private Inspector() {}

  /** The jar's entry, ready or refused. */
  static Entry inspect(Path file) {
    Inspector inspector = new Inspector();
    String reason;
    try {
      inspector.check(file);
      return new Entry(file, inspector.manifest, Entry.State.READY, "");
    } catch (ZipException e) {
      reason = "The file is incomplete or damaged. Download it again.";
    } catch (IOException e) {
      reason = new Refusal("It could not be read", e).getMessage();
    } catch (Refusal e) {
      reason = e.getMessage();
    }
    return new Entry(file, inspector.manifest, Entry.State.REFUSED, reason);
  }

  private void check(Path file) throws IOException {
    if (Files.size(file) > LARGEST_PACKED) {
      throw new Refusal("It is larger than the limit of 256 MiB.");
    }
    try (ZipFile jar = new ZipFile(file.toFile())) {
      byte[] text = read(jar, Manifest.PATH, Manifest.LARGEST + 1);
      byte[] descriptor = read(jar, "module-info.class", 1 << 20);
      if (text == null || descriptor == null) {
        throw new Refusal("It is not a cartridge. Remove it from the plugins folder.");
      }
      manifest = readManifest(text);
      checkSpi(manifest.spi());
      checkModule(descriptor);
    }
  }

  private static Manifest readManifest(byte[] text) {
    if (text.length > Manifest.LARGEST) {
      throw new Refusal("Its manifest is larger than the limit of 64 KiB.");
    }
    try {
      return Manifest.of(Json.read(text));
    } catch (Json.Malformed e) {
      throw new Refusal("Its manifest is not valid JSON (" + e.getMessage() + ").");
    }
  }

  private static void checkSpi(SpiRange spi) {
    if (spi.needsNewer() || spi.needsOlder()) {
      throw new Refusal(
          "It needs SPI "
              + spi.text()
              + ", and this Cartouche has "
              + SpiRange.HERE
              + ". Update "
              + (spi.needsNewer() ? "Cartouche." : "the cartridge."));
    }
  }

  private static void checkModule(byte[] descriptor) {
    int needs =
        descriptor.length < 8
            ? 0
            : ByteBuffer.wrap(descriptor).getChar(6) - CLASS_VERSION_OF_JAVA_0;
    int here = Runtime.version().feature();
    if (needs > here) {
      throw new Refusal(
          "It needs Java "
              + needs
              + ", and this is Java "
              + here
              + ". Run Cartouche on a newer Java.");
    }
    try {
      if (ModuleDescriptor.read(ByteBuffer.wrap(descriptor)).provides().stream()
          .noneMatch(provides -> provides.service().equals(Cartridge.class.getName()))) {
        throw new Refusal(
            "It is not a cartridge: its module does not provide "
                + Cartridge.class.getName()
                + ".");
      }
    } catch (InvalidModuleDescriptorException e) {
      throw new Refusal("Its module descriptor is damaged. Download it again.");
    }
  }

  private static byte @Nullable [] read(ZipFile jar, String path, int most) throws IOException {
    ZipEntry entry = jar.getEntry(path);
    if (entry == null) {
      return null;
    }
    try (InputStream in = jar.getInputStream(entry)) {
      return in.readNBytes(most);
    }
  }
}
