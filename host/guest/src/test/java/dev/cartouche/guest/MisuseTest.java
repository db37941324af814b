package dev.cartouche.guest;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cartouche.core.frame.Recorder;
import dev.cartouche.core.media.SoundDecoder;
import dev.cartouche.core.play.FileAssets;
import dev.cartouche.core.play.Runner;
import dev.cartouche.core.wire.Choices;
import dev.cartouche.core.wire.Input;
import dev.cartouche.core.wire.Request;
import dev.cartouche.guest.jobs.ThreadedJobRunner;
import dev.cartouche.guest.media.ImageDecoder;
import dev.cartouche.spi.Camera;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Data;
import dev.cartouche.spi.Game;
import dev.cartouche.spi.Image;
import dev.cartouche.spi.Lighting;
import dev.cartouche.spi.Material;
import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.Scene;
import dev.cartouche.spi.Sound;
import dev.cartouche.spi.TextStyle;
import dev.cartouche.spi.Transform;
import dev.cartouche.spi.Vec3;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** The mistakes that a new author is likely to make. Each fails at its call, and is named. */
class MisuseTest {
  private static final Rect WINDOW = Rect.of(0, 0, 360, 640);
  private static final Sound BEEP = Sound.of("beep", 8000, 1, new float[8]);
  private static final Camera CAMERA = Camera.perspective(Vec3.of(0, 0, 5), Vec3.ZERO, 40);

  private Console console;
  private Game game = frame -> {};
  private final Runner runner =
      new Runner(
          given -> {
            console = given;
            return frame -> game.draw(frame);
          },
          new Request.Start(
              0, 0, Data.empty(), 1, new Input.Resize(360, 640), Choices.DEFAULT, true),
          new FileAssets(
              path -> path.startsWith("bad") ? new ByteArrayInputStream(new byte[9]) : null,
              ImageDecoder::decode,
              SoundDecoder::decode),
          new ThreadedJobRunner(true),
          reply -> {});

  @Test
  void values() {
    fails(() -> Color.of(255, 128, 0), "channel must be from 0 to 1");
    fails(() -> Color.WHITE.alpha(128), "must be from 0 to 1, but is 128");
    fails(() -> Color.rgb(0x80ff8800), "0x80ff8800 has an opacity");
    fails(() -> Data.empty().with("grid", new char[1]), "is a char[]");
    fails(() -> Material.of(null), "color is null");
    fails(() -> Material.of(Color.WHITE).texture(null), "image is null");
    fails(() -> Material.of(Color.WHITE).roughness(50), "Roughness must be from 0 to 1");
    fails(() -> Transform.at(Double.NaN, 0, 0), "finite");
    fails(() -> Camera.perspective(Vec3.ZERO, Vec3.ZERO, 40), "eye to its target");
    fails(() -> Mesh.of(new float[9], new float[3], new int[] {0, 1, 2}), "normals");
    fails(() -> Mesh.of(new float[9], new float[9], new int[] {1, 2, 3}), "3");
    fails(() -> Image.of(2, 2, new int[3]), "must be 4");
    fails(() -> Region.button("new game", "", WINDOW), "one word");
    fails(() -> Data.empty().with("seen", Set.of(1)), "\"seen\" is a");
  }

  @Test
  void files() {
    fails(() -> console.assets().image("src/main/resources/a.png"), "no file src/main/resources/a");
    fails(() -> console.assets().image("bad.gif"), "bad.gif: The file is not a PNG or JPEG");
    fails(() -> console.assets().sound("bad/pop.mp3"), "'pop' cannot be read: it is neither a WAV");
  }

  @Test
  void drawing() {
    Recorder frame = new Recorder(WINDOW);
    frame.region(Region.label("score", "", WINDOW));
    Scene scene = frame.scene(CAMERA, Lighting.daylight());
    Mesh bare = Mesh.of(new float[9], new float[9], new int[] {0, 1, 2});
    Material textured = Material.of(Color.WHITE).texture(Image.of(1, 1, new int[1]));
    TextStyle style = TextStyle.of(12, Color.WHITE);

    fails(() -> frame.region(Region.label("score", "", WINDOW)), "have the id score");
    fails(() -> frame.scene(CAMERA, Lighting.daylight()), "one scene");
    fails(() -> scene.add(bare, textured, Transform.IDENTITY), "needs a mesh with uvs");
    fails(() -> frame.canvas().image(null, WINDOW, 0), "image is null");
    fails(() -> frame.canvas().box(null, 0, Color.WHITE), "box is null");
    fails(() -> frame.canvas().text("", Double.NaN, 0, style), "coordinates");
    frame.finish();
    fails(() -> frame.canvas().text("late", 0, 0, style), "only during the draw");
  }

  @Test
  void effects() {
    fails(() -> console.audio().play(null), "sound is null");
    fails(() -> console.audio().play(BEEP, 100, 1, 0), "gain must be from 0 to 4");
    fails(() -> console.audio().play(BEEP, 1, 1, Double.NaN), "pan must be from -1 to 1");
    fails(
        () -> CompletableFuture.runAsync(() -> console.save().write(Data.empty())).join(),
        "game thread");
    game = frame -> console.audio().play(BEEP);
    fails(
        () -> runner.step(new Request.Step(null, List.of(), 0, Request.Want.DRAWING)),
        "play() was called in draw()");
  }

  private static void fails(ThrowingCallable mistake, String words) {
    assertThatThrownBy(mistake).hasMessageContaining(words);
  }
}
