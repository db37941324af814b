package dev.cartouche.nonogram.save;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.nonogram.pictures.Pictures;
import dev.cartouche.nonogram.play.Attempt;
import dev.cartouche.nonogram.play.Move;
import dev.cartouche.nonogram.play.Notes;
import dev.cartouche.nonogram.play.Place;
import dev.cartouche.nonogram.play.Stroke;
import dev.cartouche.nonogram.play.Tool;
import dev.cartouche.nonogram.rules.Clues;
import dev.cartouche.nonogram.rules.Generator;
import dev.cartouche.nonogram.rules.Line;
import dev.cartouche.nonogram.rules.Puzzle;
import dev.cartouche.nonogram.rules.Run;
import dev.cartouche.nonogram.rules.Verdict;
import dev.cartouche.spi.Data;
import dev.cartouche.testkit.MemorySave;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LibraryTest {
  private static final Puzzle PUZZLE = Generator.generate(6, 5, 1);

  private static Attempt begun() {
    Attempt attempt = Attempt.at(PUZZLE);
    for (int row = 0; row < 4; row++) {
      Stroke stroke =
          Stroke.begin(
              attempt.board(), new Place(row, 0), row % 2 == 0 ? Tool.FILL : Tool.CROSS, 0);
      attempt = attempt.play(stroke.towards(new Place(row, row + 1)).on(attempt.board()));
    }
    return attempt.undo().with(new Notes(List.of(new Notes.Tick(Line.column(2), 0)), 75));
  }

  private static Attempt won(Puzzle puzzle) {
    Attempt attempt = Attempt.at(puzzle);
    return attempt.play(Move.between(attempt.board(), puzzle.solution().orElseThrow()));
  }

  @Test
  void anAttemptComesBackWithItsHistoryAfterAnotherIsPlayed() {
    MemorySave save = MemorySave.empty();
    Library library = new Library(save);
    library.keep(Slot.ENDLESS, begun());
    library.keep(Slot.level(2), Attempt.at(Pictures.all().get(1).puzzle()));

    Library again = new Library(save);
    assertThat(again.attempt(Slot.ENDLESS)).contains(begun());
    assertThat(again.inProgress()).contains(Slot.level(2));
  }

  @Test
  void theSameCluesAreKeptOnceAndAFullGalleryLosesNothing() {
    Library library = new Library(MemorySave.empty());
    for (int i = 0; i < OwnPuzzles.MOST_FILES; i++) {
      assertThat(library.own().add(Generator.generate(20, 18, i))).contains(Slot.file(i + 1));
    }
    assertThat(library.own().add(Generator.generate(20, 18, 4))).contains(Slot.file(5));
    assertThat(library.own().add(PUZZLE)).isEmpty();
    library.own().remove(Slot.file(9));
    assertThat(library.own().add(PUZZLE)).contains(Slot.file(9));
    assertThat(library.own().singles()).hasSize(OwnPuzzles.MOST_FILES);
  }

  @Test
  void aPackSharesPuzzlesWithTheRestAndTakesAwayOnlyItsOwn() {
    MemorySave save = MemorySave.empty();
    Library library = new Library(save);
    Slot single = library.own().add(PUZZLE).orElseThrow();
    library.keep(single, won(PUZZLE));
    List<Puzzle> puzzles = List.of(Generator.generate(8, 8, 1), PUZZLE);
    Pack pack = library.own().add("Two", puzzles).orElseThrow();
    assertThat(pack.slots()).containsExactly(Slot.file(2), single);
    library.own().add("Two", puzzles);
    assertThat(new Library(save).own().packs()).containsExactly(pack);

    library.own().remove(pack);
    assertThat(library.own().packs()).isEmpty();
    assertThat(library.puzzle(Slot.file(2))).isEmpty();
    assertThat(library.isFinished(single)).isTrue();
  }

  @Test
  void aPackThatCouldOutgrowTheSaveIsRefusedWhole() {
    List<Puzzle> large =
        IntStream.range(0, 440)
            .mapToObj(
                n -> {
                  List<List<Run>> dot = new ArrayList<>(Collections.nCopies(200, List.of()));
                  List<List<Run>> across = new ArrayList<>(dot);
                  dot.set(n % 200, List.of(new Run(1, 0)));
                  across.set(n / 200, List.of(new Run(1, 0)));
                  return new Puzzle(
                      "Dot",
                      new Clues(dot, across, List.of()),
                      Verdict.UNDETERMINED,
                      Optional.empty());
                })
            .toList();
    Library library = new Library(MemorySave.empty());
    assertThat(library.own().add("Dots", large)).isEmpty();
    assertThat(library.puzzle(Slot.file(1))).isEmpty();
    assertThat(library.own().add("Dots", large.subList(0, 2))).isPresent();
  }

  @Test
  void aMoveWritesTheSameHoweverLargeTheLibrary() {
    List<Data> written = new ArrayList<>();
    for (int files : new int[] {0, 100}) {
      MemorySave save = MemorySave.empty();
      Library library = new Library(save);
      for (int i = 0; i < files; i++) {
        library.keep(library.own().add(Generator.generate(15, 15, i)).orElseThrow(), begun());
      }
      library.keep(Slot.ENDLESS, begun());
      List<Data> before = parts(save);
      library.keep(Slot.ENDLESS, begun().undo());
      assertThat(parts(save)).usingElementComparator((a, b) -> a == b ? 0 : 1).isEqualTo(before);
      written.add(save.read());
    }
    assertThat(written.get(1)).isEqualTo(written.get(0));
  }

  @Test
  void aSaveInOneDocumentIsSpreadOutWholeEvenIfThatIsCutShort() {
    Map<String, Data> entries = new HashMap<>();
    for (int i = 1; i <= 100; i++) {
      Puzzle puzzle = Generator.generate(15, 15, i);
      entries.put(
          "file " + i,
          Data.empty()
              .with("puzzle", puzzle.encode())
              .with("board", "x" + ".".repeat(224))
              .with("done", "0ex"));
    }
    entries.put("picture Heart", Data.empty().with("answer", "#"));
    List<Integer> numbers = IntStream.rangeClosed(1, 100).boxed().toList();
    Data old =
        Data.of(Map.of("files", numbers, "last", "file 7", "lives", true, "puzzles", entries));
    MemorySave save = MemorySave.empty();
    save.write(old);
    new Library(save);
    save.write(old);
    new Library(save);

    assertThat(save.read().values()).containsOnlyKeys("last", "lives", "puzzles");
    assertThat(save.read().child("puzzles").values()).containsOnlyKeys("file 7");
    Library library = new Library(save);
    assertThat(library.inProgress()).contains(Slot.file(7));
    assertThat(library.finishedPictures()).isOne();
    assertThat(library.own().singles())
        .containsExactlyElementsOf(numbers.stream().map(Slot::file).toList())
        .allSatisfy(
            slot -> {
              assertThat(library.puzzle(slot)).contains(Generator.generate(15, 15, slot.number()));
              assertThat(library.attempt(slot).orElseThrow().done()).hasSize(1);
            });
    library.own().singles().forEach(library.own()::remove);
    assertThat(parts(save).toString() + save.read().child("puzzles")).doesNotContain("file ");
  }

  @Test
  void aGarbledPuzzleIsMendedByOpeningItsFileAgain() {
    MemorySave save = MemorySave.empty();
    Data entry = Data.empty().with("puzzle", "?" + PUZZLE.encode());
    save.write(Data.of(Map.of("files", List.of(3), "puzzles", Map.of("file 3", entry))));
    Library library = new Library(save);
    assertThat(library.puzzle(Slot.file(3))).isEmpty();
    assertThat(library.own().add(PUZZLE)).contains(Slot.file(3));
    assertThat(library.puzzle(Slot.file(3))).contains(PUZZLE);
  }

  private static List<Data> parts(MemorySave save) {
    return save.parts().stream().map(name -> save.part(name).read()).toList();
  }

  @Test
  void aFinishedPictureStaysFinishedWhenItIsRedrawn() {
    Slot slot = Slot.level(1);
    Puzzle today = slot.picture().orElseThrow().puzzle();
    for (Puzzle earlier : List.of(PUZZLE, Generator.generate(today.width(), today.height(), 1))) {
      Library library = new Library(MemorySave.empty());
      assertThat(library.answer(slot)).isEmpty();
      library.keep(slot, won(earlier));
      assertThat(library.answer(slot)).isEqualTo(today.solution());
    }
  }

  @Test
  void aReplayedFileKeepsItsAnswerButANewEndlessPuzzleHasNone() {
    Library library = new Library(MemorySave.empty());
    Slot file = library.own().add(PUZZLE).orElseThrow();
    library.keep(file, won(PUZZLE));
    library.keep(file, begun());
    library.keep(Slot.ENDLESS, won(PUZZLE));
    library.keep(Slot.ENDLESS, Attempt.at(Generator.generate(6, 5, 2)));

    assertThat(library.answer(file)).isEqualTo(PUZZLE.solution());
    assertThat(library.isFinished(Slot.ENDLESS)).isFalse();
  }

  @Test
  void aPuzzleSetAsideIsOfferedForItsMarksAndNotItsHistory() {
    Library library = new Library(MemorySave.empty());
    Attempt finished = won(Pictures.all().get(0).puzzle());
    library.keep(Slot.ENDLESS, begun().cleared());
    library.keep(Slot.level(1), finished);
    assertThat(library.inProgress()).isEmpty();

    library.keep(
        Slot.ENDLESS, new Attempt(PUZZLE, begun().board(), List.of(), List.of(), 3, 3, Notes.NONE));
    library.keep(Slot.level(1), finished);
    assertThat(library.inProgress()).contains(Slot.ENDLESS);
  }

  @Property(seed = "4", tries = 300)
  void aGarbledEntryIsDroppedOrPlayable(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    MemorySave save = MemorySave.empty();
    new Library(save).keep(Slot.ENDLESS, begun());
    Data entry = save.read().child("puzzles").child("endless");
    List<String> keys = List.copyOf(entry.values().keySet());
    String key = keys.get(random.nextInt(keys.size()));
    StringBuilder text = new StringBuilder(entry.text(key, "?"));
    text.setCharAt(random.nextInt(text.length()), "09 ,#x.ef-B/".charAt(random.nextInt(12)));
    Object value = random.nextInt(4) == 0 ? random.nextInt() : text.toString();
    save.write(save.read().with("puzzles", Data.empty().with("endless", entry.with(key, value))));

    Library library = new Library(save);
    Optional<Attempt> read = library.attempt(Slot.ENDLESS);
    assertThat(library.inProgress().isPresent()).isEqualTo(read.isPresent());
    read.ifPresent(
        attempt -> {
          assertThat(List.of(attempt.hearts(), attempt.hints())).allMatch(n -> n >= 0 && n <= 3);
          assertThat(attempt.redo().undo().undo().undo().undo().undo().done()).isEmpty();
          assertThat(List.of(attempt.board(), attempt.redo().board(), attempt.undo().board()))
              .allMatch(board -> board.inks() == 1);
        });
  }
}
