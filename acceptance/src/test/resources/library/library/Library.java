package library;

import dev.cartouche.spi.Cartridge;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Data;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Game;
import dev.cartouche.spi.OpenedFile;
import java.util.ArrayList;
import java.util.List;

/** Saves what the class library answers, a topic at a time as its name is typed. */
public final class Library implements Game {
  private final Console console;

  private Library(Console console) {
    this.console = console;
  }

  public static Cartridge provider() {
    return Library::new;
  }

  @Override
  public void draw(Frame frame) {}

  @Override
  public void typed(String topic) {
    Answers answers = new Answers();
    switch (topic) {
      case "numbers" -> Numbers.ask(answers);
      case "texts" -> Texts.ask(answers);
      case "containers" -> Containers.ask(answers);
      case "patterns" -> Patterns.ask(answers);
      case "job" -> console.background(() -> "done", this::typed);
      case "throw" -> throw new IllegalStateException("asked to");
      case "overflow" -> answers.add(topic, () -> deeper(0));
      default -> answers.add("typed", () -> topic);
    }
    console.save().write(Data.empty().with("answers", answers.lines));
  }

  /** Saves a picture's levels or a sound's samples. */
  @Override
  public void opened(OpenedFile file) {
    List<Integer> values = new ArrayList<>();
    if (file.name().matches(".*\\.(png|jpg)")) {
      var pixels = console.assets().image(file.bytes()).pixels();
      for (int i = 0; i < Math.min(40_000, 4 * pixels.limit()); i++) {
        values.add((pixels.get(i / 4) >> (8 * i)) & 0xff);
      }
    } else {
      var samples = console.assets().sound(file.name(), file.bytes()).samples();
      while (samples.hasRemaining()) {
        values.add((int) samples.get());
      }
    }
    console.save().write(Data.empty().with("values", values));
  }

  private static int deeper(int depth) {
    return deeper(depth + 1) + deeper(depth + 2);
  }
}
