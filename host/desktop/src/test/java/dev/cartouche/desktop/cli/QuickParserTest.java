package dev.cartouche.desktop.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.function.IntSupplier;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QuickParserTest {
  private static final List<String> FOLDERS =
      List.of(
          "a/b",
          "/",
          "./list",
          "a b/é/",
          "@a/b",
          "a/b=c",
          "\"a/b\"",
          " a/b ",
          "${user.home}/a",
          "a/,b");
  private static final List<String> OTHER_WORDS =
      List.of(
          "list",
          "--json",
          "--data",
          "--plugins",
          "--",
          "-",
          "",
          "-a/b",
          "--data=a/b",
          "a/\0",
          "LIST",
          "play",
          "-h",
          "a");

  @Property(tries = 300, seed = "1")
  void whateverItReadsPicocliReadsAlike(@ForAll("lines") List<String> line) {
    String[] words = line.toArray(String[]::new);
    IntSupplier quick = QuickParser.read(words);
    Statistics.collect(quick == null ? "left" : quick.getClass().getSimpleName());
    Statistics.coverage(
        share ->
            List.of("left", "ListCommand", "ShelfCommand")
                .forEach(kind -> share.check(kind).percentage(p -> p > 10)));

    if (quick != null) {
      IntSupplier full = Parser.command(Parser.parse(words));
      assertThat(quick)
          .hasSameClassAs(full)
          .usingRecursiveComparison()
          .ignoringFields("spec")
          .withEqualsForType(Path::equals, Path.class)
          .isEqualTo(full);
    }
  }

  /** Mostly of the phrases that it knows, in any order, with other words among them. */
  @Provide
  Arbitrary<List<String>> lines() {
    Arbitrary<String> folder = Arbitraries.of(FOLDERS);
    Arbitrary<String> other = Arbitraries.of(OTHER_WORDS);
    Arbitrary<String> option = Arbitraries.of("--data", "--plugins");
    Arbitrary<List<String>> phrase =
        Arbitraries.frequencyOf(
            Tuple.of(8, Combinators.combine(option, folder).as(List::of)),
            Tuple.of(3, Arbitraries.just(List.of("list"))),
            Tuple.of(2, Arbitraries.just(List.of("list", "--json"))),
            Tuple.of(1, Combinators.combine(option, other).as(List::of)),
            Tuple.of(2, Arbitraries.oneOf(folder, other).map(List::of)));
    return phrase.list().ofMaxSize(4).map(all -> all.stream().flatMap(List::stream).toList());
  }

  @Test
  void foldersCountBeforeOrAfterTheCommandAndTheLastOneWins() {
    var list =
        (ListCommand)
            QuickParser.read(
                "--data", "a/b", "--plugins", "c/d", "list", "--json", "--data", "e/f");

    assertThat(list.json).isTrue();
    assertThat(list.options().data).isEqualTo(Path.of("e/f"));
    assertThat(list.options().plugins).isEqualTo(Path.of("c/d"));
  }

  @Test
  void noCommandIsTheShelf() {
    assertThat(QuickParser.read()).isInstanceOf(ShelfCommand.class);
    assertThat(QuickParser.read("--data", "./list")).isInstanceOf(ShelfCommand.class);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--help",
        "list --help",
        "list list",
        "--json list",
        "--data",
        "--data list",
        "list --data --plugins=a/b",
        "list a/b",
        "play knot --data a/b"
      })
  void anythingElseIsLeftToTheParser(String line) {
    assertThat(QuickParser.read(line.split(" "))).isNull();
  }
}
