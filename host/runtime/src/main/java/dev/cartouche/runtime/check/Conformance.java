package dev.cartouche.runtime.check;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.core.wire.Input;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.catalog.Manifest;
import dev.cartouche.runtime.process.CoverDecoder;
import dev.cartouche.runtime.process.Diagnostics;
import dev.cartouche.runtime.store.Folders;
import dev.cartouche.runtime.store.Scratch;
import dev.cartouche.runtime.store.Trees;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * The checks that a cartridge should pass before it is shipped. They use no save of the player's.
 */
public final class Conformance {
  private static final int ACTIONS = 240;
  private static final int ACTIONS_IF_SLOW = 20;
  private static final int ACTIONS_A_FINGERPRINT = 20;
  private static final String SEE_TRACE =
      "Mend what threw or hung; --verbose shows its stack trace.";

  private final Jar jar;
  private final Path scratch;
  private final Diagnostics diagnostics;
  private final Consumer<CheckResult> report;
  private final ButtonCheck buttons = new ButtonCheck();
  private final BudgetCheck budget = new BudgetCheck();
  private final TextCheck text = new TextCheck();
  private int actions = ACTIONS;

  private Conformance(
      Jar jar, Path scratch, Diagnostics diagnostics, Consumer<CheckResult> report) {
    this.jar = jar;
    this.scratch = scratch;
    this.diagnostics = diagnostics;
    this.report = report;
  }

  /**
   * Reports each finding as it is made, and stops at a failure that the other checks cannot pass.
   */
  public static void check(
      Path file, Folders folders, Diagnostics diagnostics, Consumer<CheckResult> report) {
    Jar jar = Jar.inspect(file);
    try (Scratch scratch = Scratch.open(folders)) {
      new Conformance(jar, scratch.folder(), diagnostics, report).run();
    }
  }

  private void run() {
    report.accept(manifest());
    if (!jar.isSound() || !passes(attempt("start", SEE_TRACE, this::start))) {
      return;
    }
    actions = budget.isTooSlow() ? ACTIONS_IF_SLOW : ACTIONS;
    List<Long> frames = new ArrayList<>();
    if (passes(attempt("input", SEE_TRACE, () -> input(frames)))) {
      report.accept(attempt("seed", SEE_TRACE, () -> seed(frames)));
      report.accept(
          attempt(
              "save",
              "Make start() read whatever the game writes, at any point in play.",
              () -> save(frames)));
    }
    files().ifPresent(report);
    report.accept(buttons.finding());
    report.accept(budget.finding());
    text.look(jar.cartridge());
    text.look(JarMessages.of(jar));
    text.finding().ifPresent(report);
  }

  private boolean passes(CheckResult finding) {
    report.accept(finding);
    return !finding.isFailure();
  }

  private static CheckResult attempt(String check, String fix, Supplier<CheckResult> body) {
    try {
      return body.get();
    } catch (Refusal death) {
      return new CheckResult(check, death.getMessage(), fix);
    }
  }

  private CheckResult manifest() {
    if (!jar.isSound()) {
      return CheckResult.refused("manifest", jar.problem());
    }
    Manifest manifest = jar.cartridge();
    if (!manifest.cover().isEmpty() && !hasUsableCover()) {
      return new CheckResult(
          "manifest",
          "Its cover " + SafeText.quoted(manifest.cover()) + " is missing or damaged.",
          "Put a PNG or JPEG at that path in the jar, or leave \"cover\" out.");
    }
    return CheckResult.passed(
        "manifest", manifest.id() + " " + manifest.version() + ", with a valid module.");
  }

  private boolean hasUsableCover() {
    try (CoverDecoder decoder = new CoverDecoder()) {
      return decoder.decode(jar).isPresent();
    }
  }

  private CheckResult start() {
    try (GameUnderTest game = new GameUnderTest(jar, scratch.resolve("start"), diagnostics)) {
      game.start();
      game.actions().waitSeconds(1);
      for (Input.Resize size : Monkey.SIZES) {
        game.actions().resize((int) size.width(), (int) size.height());
        Drawing drawing = game.drawing();
        if (drawing.backdrop() == null
            && drawing.marks().isEmpty()
            && (drawing.world() == null || drawing.world().models().isEmpty())) {
          return new CheckResult(
              "start",
              "It draws nothing in a window of "
                  + (int) size.width()
                  + "x"
                  + (int) size.height()
                  + ".",
              "Describe the whole picture in every call of draw().");
        }
        buttons.look(game.inFront(), game.window());
        text.look(drawing);
      }
      budget.look(game);
    }
    return CheckResult.passed(
        "start", "It draws at " + Monkey.SIZES.size() + " sizes from 360x640 to 3840x2160.");
  }

  private CheckResult input(List<Long> frames) {
    frames.addAll(play("first", false));
    return CheckResult.passed("input", "It survives " + actions + " random actions.");
  }

  private CheckResult seed(List<Long> frames) {
    List<Long> again = play("second", true);
    return again.equals(frames)
        ? CheckResult.passed("seed", "The same seed and input give the same frames.")
        : new CheckResult(
            "seed",
            "Two plays with one seed and the same input drew different frames.",
            "Take randomness only from Console.seed() and time only from tick(), change nothing in draw(), and do not rely on the order of Set.of or Map.of.");
  }

  /** The first play's save must make a difference to the same play made again. */
  private CheckResult save(List<Long> frames) {
    if (Trees.children(new Folders(scratch.resolve("first"), List.of()).saves()).isEmpty()) {
      return CheckResult.passed("save", "Random play wrote none, so there was nothing to restore.");
    }
    return play("first", false).equals(frames)
        ? new CheckResult(
            "save",
            "It writes a save, but after a restart plays exactly as if it had none.",
            "Restore the game from console.save().read() in start().")
        : CheckResult.passed("save", "It is read after a restart.");
  }

  /** Only a failure is reported, since scripts count the lines of a jar that passes. */
  private Optional<CheckResult> files() {
    List<BadFile> files = BadFile.allFor(jar);
    if (files.isEmpty()) {
      return Optional.empty();
    }
    String doing = "Starting";
    try (GameUnderTest game = new GameUnderTest(jar, scratch.resolve("files"), diagnostics)) {
      for (BadFile file : files) {
        doing = "Given " + file.kind() + " as " + SafeText.quoted(file.name());
        game.open(file);
      }
      // At launch a file comes before the first frame, and meets what the others left in the save.
      BadFile first = files.get(0);
      doing = "Started on " + first.kind() + ", after other bad files";
      game.startWith(first);
      return Optional.empty();
    } catch (Refusal death) {
      return Optional.of(
          new CheckResult(
              "files",
              doing + ": " + death.getMessage(),
              "Check the file in opened(), and tell the player what is wrong with it; --verbose shows the stack trace."));
    }
  }

  /**
   * Plays at random on the saves in a folder, and returns fingerprints of the frames.
   *
   * @param drawMore whether to ask for extra frames, which must make no difference
   */
  private List<Long> play(String folder, boolean drawMore) {
    List<Long> frames = new ArrayList<>();
    try (GameUnderTest game = new GameUnderTest(jar, scratch.resolve(folder), diagnostics)) {
      game.start();
      Monkey monkey = new Monkey(game);
      for (int action = 0; action <= actions; action++) {
        try {
          if (drawMore) {
            text.look(game.drawing());
          }
          if (action % ACTIONS_A_FINGERPRINT == 0) {
            frames.add(game.fingerprint());
          }
          buttons.look(game.inFront(), game.window());
          monkey.act();
        } catch (Refusal death) {
          throw new Refusal(
              "At random action "
                  + (action + 1)
                  + " ("
                  + monkey.doing()
                  + "): "
                  + death.getMessage());
        }
      }
      budget.look(game);
      Optional<String> notice = game.notice();
      if (notice.isPresent()) {
        throw new Refusal(notice.get());
      }
    }
    return frames;
  }
}
