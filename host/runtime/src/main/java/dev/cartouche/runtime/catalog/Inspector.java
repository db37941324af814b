package dev.cartouche.runtime.catalog;

import dev.cartouche.core.host.Publisher;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.guest.modules.JarOutline;
import dev.cartouche.runtime.signing.JarSignature;
import dev.cartouche.runtime.store.FileRefusal;
import dev.cartouche.runtime.text.Json;
import dev.cartouche.spi.Cartridge;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Decides whether one file is a cartridge that can run here, without running any of its code. */
final class Inspector {
  private String sha256 = "";
  private @Nullable Manifest manifest;
  private Publisher publisher = Publisher.NONE;

  private Inspector() {}

  static Jar inspect(Path file, FileStamp stamp) {
    Inspector inspector = new Inspector();
    String problem = "";
    try {
      inspector.check(file, stamp);
    } catch (ZipException | EOFException damaged) {
      problem = Jar.INCOMPLETE;
    } catch (IOException e) {
      problem = new FileRefusal("It could not be read", e).getMessage();
    } catch (Refusal e) {
      problem = e.getMessage();
    } catch (RuntimeException damaged) {
      // The JDK's readers answer damage with many kinds of exception, and one jar must not stop the
      // list.
      problem = Jar.INCOMPLETE;
    }
    return new Jar(file, stamp, inspector.sha256, inspector.manifest, inspector.publisher, problem);
  }

  private void check(Path file, FileStamp stamp) throws IOException {
    if (stamp.size() > Archives.LARGEST_PACKED) {
      throw new Refusal(
          "It is larger than the limit of 256 MiB. Ask its author for a smaller version.");
    }
    sha256 = Archives.sha256(file);
    try (ZipFile jar = Archives.open(file)) {
      byte[] text = Archives.read(jar, Manifest.PATH, Manifest.LARGEST + 1);
      if (text != null) {
        manifest = readManifest(text);
      }
      publisher = JarSignature.verify(file, sha256);
      Archives.check(jar);
      if (manifest == null) {
        throw withoutManifest(jar);
      }
      manifest.spi().check();
      checkModule(file, jar);
    }
  }

  private static Refusal withoutManifest(ZipFile jar) {
    if (jar.stream().noneMatch(entry -> entry.getName().endsWith(".class"))
        && jar.stream().anyMatch(entry -> Archives.isJar(entry.getName()))) {
      return new Refusal(Jar.WRAPPED);
    }
    return new Refusal(
        "It is not a cartridge: it has no "
            + Manifest.PATH
            + ". It may be a library or another program's plugin; remove it.");
  }

  private static Manifest readManifest(byte[] text) {
    if (text.length > Manifest.LARGEST) {
      throw new Refusal(
          "Its manifest is larger than the limit of 64 KiB. Ask its author for a corrected version.");
    }
    try {
      return Manifest.of(Json.read(text));
    } catch (Json.Malformed e) {
      throw new Refusal(
          "Its manifest is not valid JSON ("
              + e.getMessage()
              + "). Ask its author for a corrected version.");
    }
  }

  private static void checkModule(Path file, ZipFile jar) throws IOException {
    ClassFiles classes = new ClassFiles("It");
    for (ZipEntry entry : Collections.list(jar.entries())) {
      classes.add(
          entry.getName(),
          most -> {
            try (InputStream in = jar.getInputStream(entry)) {
              return in.readNBytes(most);
            }
          });
    }
    JarOutline outline = classes.outline("");
    checkProvider(classes, outline.descriptor());
    if (classes.isSigned()) {
      JarsignerDigests.verify(file);
    }
    ModuleGraph.check(outline, NestedLibrary.readAll(jar));
  }

  private static void checkProvider(ClassFiles classes, @Nullable ModuleDescriptor module) {
    String service = Cartridge.class.getName();
    if (module == null) {
      throw new Refusal(
          classes.hasAnyDescriptor()
              ? "It has no module descriptor at its top, only one under META-INF/versions that Java does not use. Merging jars, as maven-shade-plugin does, drops the cartridge's own. Its author must put libraries under META-INF/lib instead, or add module-info.class after merging."
              : "It is not a cartridge: it has no module descriptor. Its author must add a module-info.java that provides "
                  + service
                  + ", and see that no merging of jars drops it.");
    }
    List<String> providers =
        module.provides().stream()
            .filter(provides -> provides.service().equals(service))
            .flatMap(provides -> provides.providers().stream())
            .toList();
    String path = classes.descriptorPath().orElseThrow();
    if (providers.isEmpty()) {
      throw new Refusal(
          path.equals(JarOutline.DESCRIPTOR)
              ? "It is not a cartridge: its module "
                  + SafeText.line(module.name(), 80)
                  + " does not provide "
                  + service
                  + ". Its author must add that to module-info.java."
              : "It is a multi-release jar, so Java takes its descriptor from "
                  + SafeText.line(path, 80)
                  + ", where the module "
                  + SafeText.line(module.name(), 80)
                  + " does not provide "
                  + service
                  + ". Its author must leave that file out if a merged library brought it.");
    }
    for (String provider : providers) {
      if (!classes.has(provider.replace('.', '/') + ".class")) {
        throw new Refusal(
            "The class "
                + SafeText.line(provider, 120)
                + ", which its module names as its Cartridge, is not in it. Its author must build it again from clean.");
      }
    }
  }
}
