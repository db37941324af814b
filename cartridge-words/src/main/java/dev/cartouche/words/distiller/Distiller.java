package dev.cartouche.words.distiller;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cartouche.words.rules.lexicon.Target;
import dev.cartouche.words.rules.lexicon.WordList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** The build step that writes the files which {@code Lexicon} reads. */
public final class Distiller {
  private Distiller() {}

  /** Takes the folder of word lists, the folder of classes, and a file in which to note the run. */
  public static void main(String[] args) throws IOException {
    Path lists = Path.of(args[0]);
    Path classes = Path.of(args[1]);
    Path stamp = Path.of(args[2]);
    if (!Files.exists(stamp) || !Files.readString(stamp).equals(fingerprint(lists, classes))) {
      distil(lists, classes);
      Files.writeString(stamp, fingerprint(lists, classes));
    }
  }

  private static void distil(Path lists, Path classes) throws IOException {
    Scowl scowl = Scowl.read(lists.resolve("scowl"));
    WordNet wordNet = WordNet.read(scowl.words());
    WordList core = WordList.of(scowl.words());
    // These have no say in the targets or the blocklist, on which every seed's deals depend.
    Set<String> extra = ListFile.read(lists.resolve("scowl/80.txt"));
    extra.addAll(ListFile.read(lists.resolve("modern-words.txt")));
    extra.removeAll(scowl.words());
    WordList blocked =
        Blocklist.of(ListFile.read(lists.resolve("blocklist.rot13")), wordNet, scowl);
    List<Target> picked =
        new TargetPicker(scowl, wordNet, core, blocked, new HintPicker(scowl, wordNet, blocked))
            .pickAllBut(ListFile.read(lists.resolve("not-targets.txt")));
    List<Target> targets = HintFile.apply(lists.resolve("hints.txt"), picked);

    Path folder = lexiconFolder(classes);
    write(folder.resolve("core.rows"), core.rows());
    write(folder.resolve("extra.rows"), WordList.of(extra).rows());
    write(folder.resolve("blocked.rows"), blocked.rows());
    write(
        folder.resolve("targets.tsv"),
        targets.stream().map(t -> t.word() + "\t" + t.hint() + "\t" + t.commonness()).toList());
    write(licenseFolder(classes).resolve("WordNet.txt"), WordNet.license());
  }

  /** Sums the lists, the code and the results, so that a change to any of them means a new run. */
  private static String fingerprint(Path lists, Path classes) throws IOException {
    CRC32 sum = new CRC32();
    sum.update(WordNet.location().getBytes(UTF_8));
    Path code = classes.resolve("dev/cartouche/words/distiller");
    for (Path folder : List.of(lists, code, lexiconFolder(classes), licenseFolder(classes))) {
      if (Files.isDirectory(folder)) {
        try (Stream<Path> tree = Files.walk(folder)) {
          for (Path file : tree.filter(Files::isRegularFile).sorted().toList()) {
            sum.update(Files.readAllBytes(file));
          }
        }
      }
    }
    return Long.toHexString(sum.getValue());
  }

  private static Path lexiconFolder(Path classes) {
    return classes.resolve("dev/cartouche/words/rules/lexicon");
  }

  private static Path licenseFolder(Path classes) {
    return classes.resolve("META-INF/licenses");
  }

  private static void write(Path file, List<String> lines) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, String.join("\n", lines) + "\n", US_ASCII);
  }
}
