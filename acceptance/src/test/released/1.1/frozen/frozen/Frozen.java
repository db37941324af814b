package frozen;

import dev.cartouche.spi.*;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * The source of frozen.jar, which uses all that SPI 1.1 adds and is never built again. It reports
 * in its regions what the host said and did.
 */
public final class Frozen implements Cartridge {
  @Override
  public Game start(Console console) {
    return new Witness(console);
  }

  private static final class Witness implements Game {
    private static final TextStyle PLAIN = TextStyle.of(40, Color.rgb(0x2040ff));

    private final Console console;
    private final TextStyle own;
    private final TextStyle copied;
    private String file = "";
    private int pieces;

    Witness(Console console) {
      this.console = console;
      own = PLAIN.font(console.assets().font("files/shapes.ttf"));
      copied = PLAIN.font(Font.of(console.assets().bytes("files/shapes.ttf")));
      console.audio().queueMusic(this::piece, 1, 0);
    }

    /** One second, above and below zero by turns. */
    private Sound piece() {
      float[] samples = new float[8000];
      Arrays.fill(samples, pieces++ % 2 == 0 ? 0.25f : -0.25f);
      return Sound.of("piece", 8000, 1, samples);
    }

    @Override
    public void draw(Frame frame) {
      Canvas canvas = frame.canvas();
      frame.backdrop(Color.rgb(0xffffff), Color.rgb(0xffffff));
      canvas.text("AH and", 20, 200, own);
      canvas.text("HA", 20, 280, copied);
      canvas.text("Łódź Дом →★", 20, 360, PLAIN);
      canvas.text("Ωμέγα 倉庫番", 20, 440, PLAIN.bold());

      Save save = console.save();
      frame.region(Region.button("press", "", Rect.of(10, 10, 60, 60)));
      report(frame, "today", console.today());
      report(frame, "language", console.preferences().language());
      report(frame, "width", Math.round(canvas.measure("AH", own)));
      report(frame, "font", own.font().orElseThrow().bytes().remaining() + " " + PLAIN.font());
      report(frame, "parts", save.parts());
      report(frame, "count", save.read().integer("count", 0));
      report(frame, "part", save.part("p-1").read().integer("count", 0));
      report(frame, "file", file);
    }

    private static void report(Frame frame, String id, Object value) {
      frame.region(Region.label(id, "", Rect.of(80, 10, 60, 60)).value(value.toString()));
    }

    @Override
    public void keyDown(Key key) {
      Save save = console.save();
      switch (key.name()) {
        case "w" -> {
          int count = save.read().integer("count", 0) + 1;
          save.part("p-" + count).write(Data.empty().with("count", count));
          save.write(Data.empty().with("count", count));
          console.status("Written today", "Written before");
        }
        case "r" -> {
          save.part("p-1").write(Data.empty());
          console.status("Removed");
        }
        case "o" -> console.askForFile();
        case "s" -> console.openSettings();
        default -> {}
      }
    }

    @Override
    public void opened(OpenedFile picked) {
      file = picked.name() + " " + new String(picked.bytes(), StandardCharsets.UTF_8);
    }
  }
}
