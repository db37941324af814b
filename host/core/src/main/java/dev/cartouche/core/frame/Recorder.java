package dev.cartouche.core.frame;

import static java.util.Objects.requireNonNull;

import dev.cartouche.spi.Camera;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Image;
import dev.cartouche.spi.Lighting;
import dev.cartouche.spi.Material;
import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.Scene;
import dev.cartouche.spi.TextStyle;
import dev.cartouche.spi.Transform;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The frame that a game draws on: it checks each call and keeps it. Good for one draw. */
public final class Recorder implements Frame {
  /** Past this many things a frame could not be drawn without freezing the window. */
  public static final int MOST_ITEMS = 100_000;

  private final Rect window;
  private final List<Mark> marks = new ArrayList<>();
  private final List<Region> regions = new ArrayList<>();
  private final Set<String> regionIds = new HashSet<>();
  private Drawing.@Nullable Backdrop backdrop;
  private Drawing.@Nullable Rays rays;
  private @Nullable RecordedScene scene;
  private int items;
  private boolean finished;

  public Recorder(Rect window) {
    this.window = window;
  }

  /** Ends the frame: any later call on it is refused. */
  public Drawing finish() {
    finished = true;
    return new Drawing(
        window.width(),
        window.height(),
        backdrop,
        rays,
        scene == null ? null : scene.world(),
        marks);
  }

  public Regions regions() {
    return new Regions(regions);
  }

  @Override
  public Rect window() {
    return window;
  }

  @Override
  public void backdrop(Color top, Color bottom) {
    admit();
    backdrop =
        new Drawing.Fade(
            requireNonNull(top, "top is null"), requireNonNull(bottom, "bottom is null"));
  }

  @Override
  public void backdrop(Image image) {
    admit();
    backdrop = new Drawing.Wallpaper(requireNonNull(image, "image is null"));
  }

  @Override
  public void rays(double x, double y, int count, double angle, Color color) {
    admit();
    rays = new Drawing.Rays(x, y, count, angle, requireNonNull(color, "color is null"));
  }

  @Override
  public Scene scene(Camera camera, Lighting lighting) {
    admit();
    if (scene != null) {
      throw new IllegalStateException("A frame has one scene: keep the first that scene() returns");
    }
    scene =
        new RecordedScene(
            requireNonNull(camera, "camera is null"), requireNonNull(lighting, "lighting is null"));
    return scene;
  }

  @Override
  public Canvas canvas() {
    return new RecordedCanvas(this, Pen.PLAIN);
  }

  @Override
  public void region(Region region) {
    admit();
    if (!regionIds.add(region.id())) {
      throw new IllegalArgumentException(
          "Two regions in one frame have the id " + region.id() + "; those under a card count too");
    }
    regions.add(region);
  }

  void add(Mark mark) {
    admit();
    if (mark.pen().opacity() > 0 && mark.pen().scale() != 0) {
      marks.add(mark);
    }
  }

  private static boolean isMapped(Material material) {
    return material.texture().isPresent()
        || material.normalMap().isPresent()
        || material.roughnessMap().isPresent();
  }

  private void admit() {
    if (finished) {
      throw new IllegalStateException("A frame can be used only during the draw that received it");
    }
    if (++items > MOST_ITEMS) {
      throw new IllegalStateException("A frame can hold at most " + MOST_ITEMS + " things");
    }
  }

  private final class RecordedScene implements Scene {
    private final Camera camera;
    private final Lighting lighting;
    private final List<World.Model> models = new ArrayList<>();
    private final List<World.Caption> captions = new ArrayList<>();
    private @Nullable Rect clip;

    RecordedScene(Camera camera, Lighting lighting) {
      this.camera = camera;
      this.lighting = lighting;
    }

    @Override
    public void add(Mesh mesh, Material material, Transform transform) {
      admit();
      requireNonNull(mesh, "mesh is null");
      if (isMapped(requireNonNull(material, "material is null")) && !mesh.hasUvs()) {
        throw new IllegalArgumentException("A texture or map needs a mesh with uvs");
      }
      models.add(new World.Model(mesh, material, requireNonNull(transform, "transform is null")));
    }

    @Override
    public void text(String text, TextStyle style, Transform transform) {
      admit();
      captions.add(
          new World.Caption(
              requireNonNull(text, "text is null"),
              requireNonNull(style, "style is null"),
              requireNonNull(transform, "transform is null")));
    }

    @Override
    public void clip(Rect area) {
      admit();
      clip = requireNonNull(area, "area is null");
    }

    World world() {
      return new World(camera, lighting, clip, models, captions);
    }
  }
}
