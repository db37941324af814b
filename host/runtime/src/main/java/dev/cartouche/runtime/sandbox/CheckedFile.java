package dev.cartouche.runtime.sandbox;

import dev.cartouche.runtime.catalog.HostBuild;
import dev.cartouche.runtime.store.Trees;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * A verdict with the classes that passed, in one zip, so that neither is ever without the other.
 */
final class CheckedFile {
  private static final String VERDICT = "verdict";
  private static final int LONGEST_TEXT = 1000;

  private CheckedFile() {}

  /** Empty if it is missing or damaged, or another Java or another host made it. */
  static Optional<Verdict> read(Path file) {
    try (ZipFile zip = new ZipFile(file.toFile());
        DataInputStream in = new DataInputStream(zip.getInputStream(zip.getEntry(VERDICT)))) {
      if (!in.readUTF().equals(HostBuild.NAME)) {
        return Optional.empty();
      }
      List<Breach> breaches = new ArrayList<>();
      for (int left = in.readInt(); left > 0; left--) {
        breaches.add(new Breach(in.readUTF(), in.readUTF(), in.readUTF()));
      }
      return Optional.of(new Verdict(List.copyOf(breaches)));
    } catch (IOException | RuntimeException missingOrDamaged) {
      return Optional.empty();
    }
  }

  static void write(Path file, Checker.Outcome outcome) throws IOException {
    Path draft = Files.createTempFile(file.getParent(), "checked", ".part");
    try {
      try (ZipOutputStream zip =
          new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(draft), 1 << 16))) {
        zip.setLevel(Deflater.NO_COMPRESSION);
        zip.putNextEntry(new ZipEntry(VERDICT));
        zip.write(bytesOf(outcome.verdict()));
        for (Map.Entry<String, byte[]> type : outcome.classes().entrySet()) {
          zip.putNextEntry(new ZipEntry(type.getKey()));
          zip.write(type.getValue());
        }
      }
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      // Another thread or host may have checked the same copy, and have it open.
      if (read(file).isEmpty()) {
        throw e;
      }
    } finally {
      Trees.delete(draft);
    }
  }

  private static byte[] bytesOf(Verdict verdict) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeUTF(HostBuild.NAME);
    out.writeInt(verdict.breaches().size());
    for (Breach breach : verdict.breaches()) {
      for (String text : List.of(breach.place(), breach.deed(), breach.need())) {
        out.writeUTF(text.substring(0, Math.min(LONGEST_TEXT, text.length())));
      }
    }
    return bytes.toByteArray();
  }
}
