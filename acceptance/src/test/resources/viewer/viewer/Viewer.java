package viewer;

import dev.cartouche.kit.model.Model;
import dev.cartouche.kit.model.Pose;
import dev.cartouche.kit.motion.Ticks;
import dev.cartouche.kit.scene.Box3;
import dev.cartouche.spi.Camera;
import dev.cartouche.spi.Cartridge;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Game;
import dev.cartouche.spi.Lighting;
import dev.cartouche.spi.OpenedFile;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.Transform;
import dev.cartouche.spi.Vec3;

/** Plays the first animation of a model. Its region has the model's size, or the refusal. */
public final class Viewer implements Cartridge, Game {
  private Console console;
  private Model model;
  private String refusal = "";
  private double seconds;

  @Override
  public Game start(Console given) {
    console = given;
    return this;
  }

  @Override
  public void opened(OpenedFile file) {
    model = null;
    seconds = 0;
    try {
      model = Model.load(console.assets(), file.bytes());
    } catch (IllegalArgumentException e) {
      refusal = e.getMessage();
    }
  }

  @Override
  public void tick() {
    seconds += Ticks.SECONDS;
  }

  @Override
  public void draw(Frame frame) {
    frame.backdrop(Color.rgb(0xcfe3f2), Color.rgb(0x8aa5bd));
    frame.region(Region.label("model", model == null ? refusal : drawModel(frame), frame.window()));
  }

  private String drawModel(Frame frame) {
    Pose pose =
        model.animations().isEmpty()
            ? model.rest()
            : model.animation(model.animations().get(0)).loop(seconds);
    Box3 rest = model.bounds();
    Vec3 middle = rest.center();
    Transform fitted =
        Transform.IDENTITY
            .scale(2 / Math.max(1e-6, rest.max().minus(rest.min()).length()))
            .translate(-middle.x(), -middle.y(), -middle.z());
    Camera camera = Camera.orthographic(Vec3.of(3, 1.5, 4), Vec3.ZERO, 2.1);
    pose.draw(frame.scene(camera, Lighting.daylight()), fitted);
    Box3 bounds = pose.bounds();
    Vec3 size = bounds.max().minus(bounds.min()).times(1000);
    return Math.round(size.x()) + " " + Math.round(size.y()) + " " + Math.round(size.z());
  }
}
