package dev.cartouche.desktop.launch;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import dev.cartouche.runtime.store.Trees;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Makes the class-data archive that speeds up later launches. A launcher starts it in the
 * background once a recorded launch has ended.
 *
 * <p>Each set of jars and JDK has a folder, holding {@code host.jsa}, the list of its classes, and
 * the {@link ClassDataMarks}.
 */
public final class ClassDataArchiver {
  private static final String MAIN = "dev.cartouche.desktop/dev.cartouche.desktop.cli.Main";

  /** Fewer new classes than this are not worth a new archive. */
  private static final int WORTHWHILE = 25;

  /** More than one, for those who switch between JDKs. */
  private static final int FOLDERS_KEPT = 3;

  private static final long ORPHANED_AFTER_MILLIS = 60 * 60 * 1000;

  private ClassDataArchiver() {}

  /** Takes the recording, and the file of the host's JVM options. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    Path recording = Path.of(arguments[0]).toAbsolutePath();
    Path folder = requireNonNull(recording.getParent());
    try (FileChannel file = FileChannel.open(folder.resolve("lock"), CREATE, WRITE);
        FileLock unused = file.lock()) {
      ClassList classes = new ClassList();
      classes.add(folder.resolve("classes"));
      int added = classes.add(recording);
      for (Path orphan : orphans(folder)) {
        added += classes.add(orphan);
        // This fails quietly on Windows if the launch is still going.
        orphan.toFile().delete();
        Files.deleteIfExists(ClassDataMarks.commandFileOf(orphan));
      }
      if (added >= WORTHWHILE) {
        dump(classes, folder, "@" + arguments[1]);
        prune(requireNonNull(folder.getParent()));
      } else {
        ClassDataMarks.settle(recording);
      }
    } finally {
      Files.deleteIfExists(ClassDataMarks.commandFileOf(recording));
      Files.deleteIfExists(recording);
    }
  }

  /** Old recordings, whose own archivers were killed along with their launches. */
  private static List<Path> orphans(Path folder) {
    long longAgo = System.currentTimeMillis() - ORPHANED_AFTER_MILLIS;
    return Trees.children(folder).stream()
        .filter(
            file ->
                file.toString().endsWith(".recording") && file.toFile().lastModified() < longAgo)
        .toList();
  }

  private static void dump(ClassList classes, Path folder, String options)
      throws IOException, InterruptedException {
    Path list = folder.resolve("classes.new");
    Path archive = folder.resolve("host.new");
    classes.write(list);
    List<String> withModules =
        List.of(options, "-p", System.getProperty("jdk.module.path"), "-m", MAIN);
    // JDK 17 cannot archive modules whose path has a space or an accent, but can its own classes.
    if (runDumper(list, archive, withModules) || runDumper(list, archive, List.of(options))) {
      publish(archive, folder.resolve("host.jsa"));
    }
    Files.deleteIfExists(archive);
    // Kept even after a failure, so that a JVM that cannot dump is not asked for ever.
    Files.move(list, folder.resolve("classes"), ATOMIC_MOVE);
  }

  private static boolean runDumper(Path list, Path archive, List<String> options)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("-Xshare:dump");
    command.add("-XX:SharedClassListFile=" + list);
    command.add("-XX:SharedArchiveFile=" + archive);
    command.addAll(options);
    Path log = list.resolveSibling("dump.log");
    return new ProcessBuilder(command)
            .directory(log.toFile().getParentFile())
            .redirectErrorStream(true)
            .redirectOutput(Redirect.appendTo(log.toFile()))
            .start()
            .waitFor()
        == 0;
  }

  /** The JVM trusts what it maps, so an archive gets its name only once it is whole on disk. */
  private static void publish(Path archive, Path name) throws IOException {
    archive.toFile().setWritable(true);
    try (FileChannel written = FileChannel.open(archive, WRITE)) {
      written.force(true);
    }
    Files.move(archive, name, ATOMIC_MOVE);
  }

  private static void prune(Path cache) {
    Trees.children(cache).stream()
        .filter(folder -> Files.exists(folder.resolve("lock")))
        .sorted(Comparator.comparingLong(folder -> -folder.toFile().lastModified()))
        .skip(FOLDERS_KEPT)
        .forEach(Trees::delete);
  }
}
