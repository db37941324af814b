package dev.cartouche.guest;

import dev.cartouche.guest.media.FileAssets;
import dev.cartouche.guest.play.Runner;
import dev.cartouche.guest.wire.Choices;
import dev.cartouche.guest.wire.Input;
import dev.cartouche.guest.wire.Reply;
import dev.cartouche.guest.wire.ReplyWriter;
import dev.cartouche.guest.wire.Request;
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
import dev.cartouche.spi.Lighting;
import dev.cartouche.spi.Material;
import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Path2D;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.Scene;
import dev.cartouche.spi.Sound;
import dev.cartouche.spi.TextStyle;
import dev.cartouche.spi.Transform;
import dev.cartouche.spi.Vec3;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.invoke.LambdaConversionException;
import java.lang.invoke.LambdaMetafactory;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a spare guest does while it waits: plays a game of its own to nobody. The JVM then has the
 * typeface, the recorder and the wire loaded and compiled before a real game needs them.
 */
final class Rehearsal implements Game {
  private static final int FRAMES = 40;
  private static final int LAYERS = 4;
  private static final int LAMBDAS = 250;
  private static final int[] WEIGHTS = {400, 500, 600, 700};

  private final Console console;
  private final Mesh mesh =
      Mesh.of(
              new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0},
              new float[] {0, 0, 1, 0, 0, 1, 0, 0, 1},
              new int[] {0, 1, 2})
          .uvs(new float[6]);
  private final Image image = Image.of(1, 1, new int[1]);

  private Rehearsal(Console console) {
    this.console = console;
    console.background(
        () -> Sound.of("silence", 48_000, 1, new float[1]),
        sound -> console.audio().play(sound, 1, 1, 0));
  }

  /** Ends early once there is real work. */
  static void run(BooleanSupplier called) throws IOException {
    ReplyWriter nobody = new ReplyWriter(OutputStream.nullOutputStream());
    List<Reply> replies = new ArrayList<>();
    var start =
        new Request.Start(0, 0, Data.empty(), 1, new Input.Resize(540, 960), Choices.DEFAULT, true);
    Runner runner = new Runner(Rehearsal::new, start, new FileAssets(path -> null), replies::add);
    for (int frame = 0; frame < FRAMES && !called.getAsBoolean(); frame++) {
      runner.step(new Request.Step(null, List.of(), 1, Request.Want.DRAWING));
      for (Reply reply : replies) {
        nobody.write(reply);
      }
      replies.clear();
    }
    for (int round = 0; round < LAYERS && !called.getAsBoolean(); round++) {
      loadOwnLayer();
    }
    for (int round = 0; round < LAMBDAS && !called.getAsBoolean(); round++) {
      linkLambda();
    }
    if (!called.getAsBoolean()) {
      useCommonClasses();
    }
  }

  /** Has the module system, the jar reader and the class loader do what a start asks of them. */
  private static void loadOwnLayer() throws IOException {
    ModuleFinder spi = ModuleFinder.compose(ModuleFinder.of(Guest.locationOf(Cartridge.class)));
    String name = Cartridge.class.getPackageName();
    ModuleLayer boot = ModuleLayer.boot();
    ModuleLayer layer =
        boot.defineModulesWithOneLoader(
            boot.configuration().resolve(spi, ModuleFinder.of(), Set.of(name)),
            ClassLoader.getPlatformClassLoader());
    Module copy = layer.findModule(name).orElseThrow();
    try (ModuleReader files = spi.find(name).orElseThrow().open()) {
      files
          .list()
          .filter(file -> file.endsWith(".class") && file.contains("/"))
          .forEach(file -> Class.forName(copy, file.replace(".class", "").replace('/', '.')));
    }
    ServiceLoader.load(layer, Cartridge.class).stream().forEach(found -> {});
  }

  /** A game links a hundred lambdas on its way to a first frame, each a class to be written. */
  private static void linkLambda() {
    MethodType nothing = MethodType.methodType(void.class);
    MethodHandles.Lookup here = MethodHandles.lookup();
    try {
      LambdaMetafactory.metafactory(
          here,
          "run",
          MethodType.methodType(Runnable.class, Rehearsal.class),
          nothing,
          here.findVirtual(Rehearsal.class, "tick", nothing),
          nothing);
    } catch (LambdaConversionException | ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Parts of the JDK that are slow the first time, and that most games reach for. */
  private static void useCommonClasses() {
    IntStream.range(0, 3)
        .mapToObj(
            i -> String.format(Locale.ROOT, "%d %.1f", i, new SplittableRandom(i).nextDouble()))
        .flatMap(text -> Stream.of(text.split("\\s+", -1)))
        .distinct()
        .sorted(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
        .collect(Collectors.groupingBy(text -> Vec3.of(text.length(), 0, 0)))
        .forEach((length, texts) -> {});
  }

  @Override
  public void tick() {
    console.save().write(Data.of(Map.of("moves", List.of(1, "two"))));
  }

  @Override
  public void draw(Frame frame) {
    frame.backdrop(Color.WHITE, Color.BLACK);
    Scene scene =
        frame.scene(Camera.perspective(Vec3.of(0, 1, 5), Vec3.ZERO, 40), Lighting.daylight());
    Rect box = frame.window().inset(10);
    for (int weight : WEIGHTS) {
      TextStyle style = TextStyle.of(20, Color.WHITE).weight(weight);
      scene.add(mesh, Material.of(Color.WHITE).texture(image), Transform.at(weight, 0, 0));
      scene.text("A", style, Transform.IDENTITY);
      Canvas canvas = frame.canvas().translate(1, 1).clip(box);
      canvas.shadow(box, 8, 8, Color.BLACK);
      canvas.box(box, 8, Gradient.vertical(box, Color.WHITE, Color.BLACK.mix(Color.WHITE, 0.5)));
      canvas.border(box, 8, 2, Color.BLACK);
      Path2D path = Path2D.from(0, 0).lineTo(9, 0).curveTo(9, 9, 5, 9, 0, 9).close();
      canvas.fill(path, Color.BLACK);
      canvas.stroke(path, 2, Color.WHITE);
      for (String line : canvas.wrap("Pack my box with five dozen jugs… " + weight, style, 200)) {
        canvas.text(line, 0, canvas.measure(line, style), style);
      }
      frame.region(Region.button("button-" + weight, "Play", box));
    }
  }
}
