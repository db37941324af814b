package dev.cartouche.runtime.catalog;

import dev.cartouche.core.host.Publisher;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What inspection found in one file.
 *
 * @param sha256 empty if the file was too large, or could not be read
 * @param manifest null if it could not be read
 * @param publisher none unless its signature matches
 * @param problem why it cannot run here, for the player; empty if it can
 */
public record Jar(
    Path file,
    FileStamp stamp,
    String sha256,
    @Nullable Manifest manifest,
    Publisher publisher,
    String problem) {
  static final String INCOMPLETE =
      "The file is incomplete, or is not a jar at all. Download it again.";
  static final String WRAPPED =
      "It is a zip that holds a jar. Unzip it, or give it to \"cartouche install\".";

  /** One of which nothing could be read, or nothing has been yet. */
  static Jar unread(Path file, FileStamp stamp, String problem) {
    return new Jar(file, stamp, "", null, Publisher.NONE, problem);
  }

  /**
   * Inspects a file, running none of its code.
   *
   * @throws Refusal if there is no such file
   */
  public static Jar inspect(Path file) {
    FileStamp stamp = FileStamp.of(file);
    if (stamp == null) {
      String name = SafeText.line(file.toString(), 300);
      throw new Refusal(
          Files.isDirectory(file)
              ? name + " is a folder; name a jar, such as the one in a project's target folder."
              : "There is no file " + name + ".");
    }
    return Inspector.inspect(file, stamp);
  }

  public boolean isSound() {
    return problem.isEmpty();
  }

  /** Whether it looks like a copy that has not finished yet. */
  public boolean isArriving() {
    return problem.equals(INCOMPLETE) && stamp.isFresh();
  }

  /** Whether it is an archive with jars inside. */
  public boolean isWrapper() {
    return problem.equals(WRAPPED);
  }

  public String fileName() {
    return file.getFileName().toString();
  }

  /** The manifest of a jar that is known to have one. */
  public Manifest cartridge() {
    return Objects.requireNonNull(manifest);
  }
}
