package probe;

import dev.cartouche.spi.Camera;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Data;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Game;
import dev.cartouche.spi.Image;
import dev.cartouche.spi.Lighting;
import dev.cartouche.spi.Material;
import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.OpenedFile;
import dev.cartouche.spi.PadButton;
import dev.cartouche.spi.Pointer;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.Scene;
import dev.cartouche.spi.TextStyle;
import dev.cartouche.spi.Transform;
import dev.cartouche.spi.Vec3;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/** A counter that conforms in every way but the one it is told to break. */
final class FlawedGame implements Game {
  private static final Mesh DENSE = Mesh.of(new float[3], new float[3], new int[3000]);

  private final Console console;
  private final String flaw;
  private final long salt;
  private int count;

  FlawedGame(Console console, String flaw) {
    this.console = console;
    this.flaw = flaw;
    salt = flaw.equals("clock") ? System.nanoTime() : console.seed();
    Mischief.failIf(flaw.equals("chokes") && console.save().read().has("count"));
    count = flaw.equals("forgets") ? 0 : console.save().read().integer("count", 0);
  }

  @Override
  public void draw(Frame frame) {
    Mischief.failIf(flaw.equals("wide") && frame.window().width() > 1000);
    if (flaw.equals("blank")) {
      return;
    }
    count += flaw.equals("impure") ? 1 : 0;
    frame.canvas().text(salt + " " + count, 0, 0, TextStyle.of(10, Color.WHITE));
    frame.region(
        Region.button(
            "count",
            "",
            Rect.of(flaw.equals("fixed") ? 480 : 0, 0, 48, flaw.equals("small") ? 30 : 48)));
    frame.region(Region.button("leave", "", Rect.of(0, 100, 48, 48)));
    if (flaw.equals("slow")) {
      LockSupport.parkNanos(20_000_000);
    } else if (flaw.equals("wasteful")) {
      frame.canvas().image(Image.of(1, 1, new int[1]), frame.window(), 0);
    } else if (flaw.equals("dense")) {
      Scene scene = frame.scene(Camera.orthographic(Vec3.UP, Vec3.ZERO, 1), Lighting.daylight());
      IntStream.range(0, 600)
          .forEach(i -> scene.add(DENSE, Material.of(Color.WHITE), Transform.IDENTITY));
    }
  }

  @Override
  public void pointerUp(Pointer pointer) {
    String id = pointer.region().map(Region::id).orElse("");
    if (id.equals("leave")) {
      console.leave();
    } else if (id.equals("count")) {
      console.save().write(Data.empty().with("count", ++count));
    }
  }

  @Override
  public void opened(OpenedFile file) {
    String text = new String(file.bytes(), StandardCharsets.ISO_8859_1);
    Mischief.failIf(flaw.equals("empty") && text.isEmpty());
    Mischief.failIf(flaw.equals("junk") && text.length() > 1000);
    Mischief.failIf(flaw.equals("cut") && text.startsWith("begin") && !text.endsWith("end"));
  }

  @Override
  public void padDown(PadButton button) {
    Mischief.failIf(flaw.equals("pad"));
  }
}
