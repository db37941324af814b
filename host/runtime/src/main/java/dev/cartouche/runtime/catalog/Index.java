package dev.cartouche.runtime.catalog;

import dev.cartouche.core.host.Publisher;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Inspections from earlier runs, so that a jar is read once. Losing the file costs only time. */
final class Index {
  private static final System.Logger LOG = System.getLogger("dev.cartouche.runtime.catalog");

  // Most jars share these with many others, and parsing is the slow part of reading.
  private final Map<String, Optional<Version>> versions = new HashMap<>();
  private final Map<String, Optional<SpiRange>> ranges = new HashMap<>();

  private Index() {}

  static Map<Path, Jar> read(Path file) {
    Map<Path, Jar> jars = new HashMap<>();
    Index index = new Index();
    try (DataInputStream in =
        new DataInputStream(new ByteArrayInputStream(Files.readAllBytes(file)))) {
      for (int left = text(in).equals(HostBuild.NAME) ? in.readInt() : 0; left > 0; left--) {
        Jar jar =
            new Jar(
                Path.of(text(in)),
                new FileStamp(in.readLong(), in.readLong(), in.readLong()),
                text(in),
                in.readBoolean() ? index.manifest(in) : null,
                new Publisher(text(in), text(in)),
                text(in));
        jars.put(jar.file(), jar);
      }
    } catch (IOException | RuntimeException missingOrDamaged) {
      jars.clear();
    }
    return jars;
  }

  static void write(Path file, Collection<Jar> jars) {
    Path draft = file.resolveSibling(file.getFileName() + "." + ProcessHandle.current().pid());
    try {
      Files.createDirectories(file.getParent());
      try (DataOutputStream out =
          new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(draft), 1 << 16))) {
        texts(out, HostBuild.NAME);
        out.writeInt(jars.size());
        for (Jar jar : jars) {
          write(out, jar);
        }
      }
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      LOG.log(Level.INFO, "Could not write " + file + ": " + e);
      draft.toFile().delete();
    }
  }

  private static void write(DataOutputStream out, Jar jar) throws IOException {
    texts(out, jar.file().toString());
    out.writeLong(jar.stamp().size());
    out.writeLong(jar.stamp().modified());
    out.writeLong(jar.stamp().changed());
    texts(out, jar.sha256());
    Manifest manifest = jar.manifest();
    out.writeBoolean(manifest != null);
    if (manifest != null) {
      texts(
          out,
          manifest.id(),
          manifest.name(),
          manifest.version().text(),
          manifest.spi().text(),
          manifest.summary());
      list(out, manifest.authors());
      texts(out, manifest.license(), manifest.cover(), manifest.orientation());
      list(out, manifest.opens());
      out.writeInt(manifest.translations().size());
      for (Map.Entry<String, String> translation : manifest.translations().entrySet()) {
        texts(out, translation.getKey(), translation.getValue());
      }
    }
    texts(out, jar.publisher().name(), jar.publisher().fingerprint(), jar.problem());
  }

  private Manifest manifest(DataInputStream in) throws IOException {
    String id = text(in);
    if (!Manifest.isId(id)) {
      throw new IOException("not an id");
    }
    return new Manifest(
        id,
        text(in),
        versions.computeIfAbsent(text(in), Version::parse).orElseThrow(),
        ranges.computeIfAbsent(text(in), SpiRange::parse).orElseThrow(),
        text(in),
        list(in),
        text(in),
        text(in),
        text(in),
        list(in),
        translations(in));
  }

  private static Map<String, String> translations(DataInputStream in) throws IOException {
    Map<String, String> texts = new HashMap<>();
    for (int left = in.readInt(); left > 0; left--) {
      texts.put(text(in), text(in));
    }
    return Map.copyOf(texts);
  }

  private static void texts(DataOutputStream out, String... texts) throws IOException {
    for (String text : texts) {
      byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
      out.writeInt(bytes.length);
      out.write(bytes);
    }
  }

  private static String text(DataInputStream in) throws IOException {
    int length = in.readInt();
    if (length > in.available()) {
      throw new IOException("cut short");
    }
    byte[] bytes = new byte[length];
    in.readFully(bytes);
    return new String(bytes, StandardCharsets.UTF_8);
  }

  private static void list(DataOutputStream out, List<String> texts) throws IOException {
    out.writeInt(texts.size());
    texts(out, texts.toArray(new String[0]));
  }

  private static List<String> list(DataInputStream in) throws IOException {
    List<String> texts = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      texts.add(text(in));
    }
    return List.copyOf(texts);
  }
}
