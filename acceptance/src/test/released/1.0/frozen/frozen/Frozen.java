package frozen;

import dev.cartouche.spi.Camera;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Cartridge;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Data;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Game;
import dev.cartouche.spi.Gradient;
import dev.cartouche.spi.Image;
import dev.cartouche.spi.Key;
import dev.cartouche.spi.Lighting;
import dev.cartouche.spi.Material;
import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.PadButton;
import dev.cartouche.spi.Path2D;
import dev.cartouche.spi.Pointer;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.Scene;
import dev.cartouche.spi.Sound;
import dev.cartouche.spi.TextStyle;
import dev.cartouche.spi.Transform;
import dev.cartouche.spi.Vec3;

/** The source of frozen.jar, which was built against SPI 1.0 and is never built again. */
public final class Frozen implements Game {
  private static final float[] CORNERS = {0, 0, 0, 1, 0, 0, 0, 1, 0};
  private static final float[] NORMALS = {0, 0, 1, 0, 0, 1, 0, 0, 1};
  private static final Mesh MESH = Mesh.of(CORNERS, NORMALS, new int[] {0, 1, 2}).uvs(new float[6]);
  private static final Image IMAGE = Image.of(1, 1, new int[] {-1});
  private static final Sound BEEP = Sound.of("beep", 8000, 1, new float[] {0.5f, -0.5f});

  private final Console console;
  private int count;
  private int ticks;
  private String job = "";

  private Frozen(Console console) {
    this.console = console;
    count = console.save().read().integer("count", 0);
    console.audio().music(BEEP, 0.5, 1);
    console.background(() -> "seed " + console.seed(), result -> job = result);
  }

  public static Cartridge provider() {
    return Frozen::new;
  }

  @Override
  public void tick() {
    ticks++;
  }

  @Override
  public void pointerUp(Pointer pointer) {
    pointer.region().ifPresent(region -> add(1));
  }

  @Override
  public void keyDown(Key key) {
    add(key.name().equals("space") ? 10 : 0);
  }

  @Override
  public void padDown(PadButton button) {
    add(button.name().equals("a") ? 100 : 0);
  }

  @Override
  public void draw(Frame frame) {
    Color ink = console.preferences().color("frozen.ink", Color.rgb(0x2040ff));
    TextStyle style = TextStyle.of(20, ink).bold().centered();
    frame.backdrop(Color.WHITE, ink);
    Scene scene =
        frame.scene(
            Camera.perspective(Vec3.of(0, 0, 4), Vec3.ZERO, 40),
            Lighting.daylight().shadows(Vec3.ZERO, 2, 0.1));
    scene.add(
        MESH, Material.of(ink).texture(IMAGE).roughness(0.3), Transform.IDENTITY.rotateZ(ticks));
    scene.text("1.0", style.size(0.3), Transform.at(0, -1, 0));
    Rect button = Rect.around(frame.window().centerX(), 60, 120, 60);
    Canvas canvas = frame.canvas();
    canvas.box(button, 8, Gradient.vertical(button, Color.WHITE, ink));
    canvas.stroke(Path2D.from(0, 0).lineTo(canvas.measure(job, style), 9), 2, ink);
    canvas.text(job, button.centerX(), button.centerY(), style);
    frame.region(Region.button("count", job, button).value(Integer.toString(count)));
  }

  private void add(int amount) {
    count += amount;
    console.save().write(Data.empty().with("count", count));
    console.audio().play(BEEP);
    console.vibrate(10);
  }
}
