package dev.cartouche.runtime.check;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.cartouche.core.host.PickedFile;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.core.wire.Input;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.store.FileRefusal;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * A file that a player might open by mistake.
 *
 * @param kind what is wrong with it, in words
 */
record BadFile(String kind, Input.File read) implements PickedFile {
  private static final int MOST_ENDINGS = 16;
  private static final int SAMPLES_AN_ENDING = 2;
  private static final int LARGEST_SAMPLE = 1 << 20;

  /** Empty, junk and cut files, for each ending that a cartridge opens. */
  static List<BadFile> allFor(Jar jar) {
    byte[] junk = new byte[4096];
    new Random(1).nextBytes(junk);
    List<BadFile> files = new ArrayList<>();
    for (String ending : jar.cartridge().opens().stream().limit(MOST_ENDINGS).toList()) {
      files.add(of("an empty file", "empty" + ending, new byte[0]));
      files.add(of("random bytes", "junk" + ending, junk));
      files.add(of("stray text", "text" + ending, "Not Found\n\n-1 0 99999999999\n#\n"));
      files.add(of("cut JSON", "cut" + ending, "{\"name\": \"Cut\", \"rows\": [[1, 2], [3,"));
      files.add(of("cut XML", "cut" + ending, "<?xml version=\"1.0\"?>\n<set><level name=\"Cu"));
      files.add(of("a cut PNG", "cut" + ending, "\211PNG\r\n\032\n\0\0\0\rIHDR\0\0"));
      files.add(of("a cut zip", "cut" + ending, "PK\3\4\24\0\0\0\10\0"));
      files.addAll(cutSamples(jar, ending));
    }
    return files;
  }

  @Override
  public String name() {
    return read.name();
  }

  @Override
  public String location() {
    return name();
  }

  /** Only the game knows its format, so real files come from its own jar, where it has some. */
  private static List<BadFile> cutSamples(Jar jar, String ending) {
    List<BadFile> files = new ArrayList<>();
    try (ZipFile zip = new ZipFile(jar.file().toFile())) {
      for (ZipEntry entry :
          zip.stream()
              .filter(entry -> !entry.getName().startsWith("META-INF/"))
              .filter(entry -> entry.getName().toLowerCase(Locale.ROOT).endsWith(ending))
              .limit(SAMPLES_AN_ENDING)
              .toList()) {
        try (InputStream in = zip.getInputStream(entry)) {
          byte[] whole = in.readNBytes(LARGEST_SAMPLE);
          for (int length : new int[] {whole.length / 8, whole.length / 2, whole.length * 7 / 8}) {
            String kind = "the first " + length + " bytes of " + SafeText.quoted(entry.getName());
            files.add(of(kind, "cut" + ending, Arrays.copyOf(whole, length)));
          }
        }
      }
    } catch (IOException e) {
      throw new FileRefusal("Could not read " + jar.file(), e);
    }
    return files;
  }

  private static BadFile of(String kind, String name, String bytes) {
    return of(kind, name, bytes.getBytes(ISO_8859_1));
  }

  private static BadFile of(String kind, String name, byte[] bytes) {
    return new BadFile(kind, new Input.File(name, bytes));
  }
}
