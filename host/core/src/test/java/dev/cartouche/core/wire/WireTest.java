package dev.cartouche.core.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.cartouche.core.font.Typeface;
import dev.cartouche.core.frame.Mark;
import dev.cartouche.core.frame.Recorder;
import dev.cartouche.spi.Camera;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Data;
import dev.cartouche.spi.Font;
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
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class WireTest {
  private static final float[] TRIANGLE = {0, 0, 0, 1, 0, 0, 0, 1, 0};
  private static final Rect BOX = Rect.of(1, 2, 30, 40);
  private static final Color RED = Color.rgb(0xff0000);
  private static final TextStyle STYLE = TextStyle.of(12, RED).bold().centered();

  private final Mesh mesh =
      Mesh.of(TRIANGLE, TRIANGLE, new int[] {0, 1, 2})
          .uvs(new float[] {0, 0, 1, 0, 0, 1})
          .colors(new int[] {1, 2, 3});
  private final Image image = Image.of(64, 64, new Random(1).ints(64 * 64).toArray());
  private final ByteArrayOutputStream pipe = new ByteArrayOutputStream();
  private final ReplyWriter guest = new ReplyWriter(pipe);

  @Test
  void everyPartOfAFrameCrosses() throws IOException {
    Reply.Stepped sent = everything();
    guest.write(sent);

    assertThat(host().read()).usingRecursiveComparison().isEqualTo(sent);
  }

  @Test
  void aResourceCrossesOnceAndKeepsItsIdentity() throws IOException {
    guest.write(everything());
    int first = pipe.size();
    guest.write(everything());
    ReplyReader host = host();

    assertThat(pipe.size() - first).isLessThan(first - 64 * 64 * 4);
    assertThat(host.read()).isEqualTo(host.read());
  }

  @Test
  void resourcesThatAGameKeepsButNoLongerDrawsNeverReachTheHostsLimit() throws IOException {
    List<Image> kept = new ArrayList<>();
    Deque<InputStream> packets = new ArrayDeque<>();
    ReplyReader host =
        new ReplyReader(
            new InputStream() {
              @Override
              public int read() throws IOException {
                return packets.getLast().read();
              }

              @Override
              public int read(byte[] into, int offset, int length) throws IOException {
                return packets.getLast().read(into, offset, length);
              }
            });
    for (int frame = 0; frame < 18; frame++) {
      kept.add(Image.of(2048, 2048, new int[2048 * 2048]));
      Recorder recorder = new Recorder(BOX);
      recorder.backdrop(kept.get(frame));
      guest.write(new Reply.Stepped(recorder.finish(), null));
      guest.write(new Reply.Leave());
      packets.poll();
      packets.add(new ByteArrayInputStream(pipe.toByteArray()));
      pipe.reset();

      assertThat(List.of(host.read(), host.read()))
          .hasExactlyElementsOfTypes(Reply.Stepped.class, Reply.Leave.class);
    }
  }

  @Test
  void aFontCrossesOnceAndTheHostChecksIt() throws IOException {
    byte[] file;
    try (InputStream in = Typeface.class.getResourceAsStream("Fredoka_700Bold.ttf")) {
      file = in.readAllBytes();
    }
    Font font = Font.of(file);
    guest.write(text("a", font));
    guest.write(text("b".repeat(100_001), font));
    assertThat(pipe.size()).isLessThan(file.length + 201_000);
    guest.write(text("c", Font.of(Arrays.copyOf(file, 9000))));
    ReplyReader host = host();

    Mark.Text first = (Mark.Text) ((Reply.Stepped) host.read()).drawing().marks().get(0);
    assertThat(first.style().font().orElseThrow().bytes()).isEqualTo(font.bytes());
    assertThatThrownBy(host::read).hasMessageContaining("100000 characters");
    assertThatThrownBy(host::read).hasMessageContaining("The font is damaged");
  }

  private static Reply text(String text, Font font) {
    Recorder recorder = new Recorder(BOX);
    recorder.canvas().text(text, 0, 0, STYLE.font(font));
    return new Reply.Stepped(recorder.finish(), null);
  }

  @Test
  void everyOtherReplyCrosses() throws IOException {
    Sound sound = Sound.of("ding", 8000, 2, new float[] {0.5f, -0.5f});
    Data document =
        Data.of(
            Map.of(
                "text",
                "\ud800 lone",
                "list",
                List.of(1, 2.5, List.of(true)),
                "child",
                Map.of("a", "b")));
    Sound piece = Sound.ofPcm16("piece", 4000, 2, new short[2000]);
    List<Reply> replies =
        List.of(
            new Reply.Loaded(3),
            new Reply.Waiting(true),
            new Reply.Failed("why"),
            new Reply.Play(sound, 1, 2, -1),
            new Reply.Music(sound, 0.5, 2),
            new Reply.Music(null, 0, 1),
            new Reply.StartQueue(piece, 0.5, 2),
            new Reply.NextPiece(piece),
            new Reply.Mute(true),
            new Reply.Vibrate(List.of(30, 50)),
            new Reply.Saved("", document),
            new Reply.Saved("pack-1", document),
            new Reply.Status("Daily done", "Daily ready"),
            new Reply.OpenSettings(),
            new Reply.AskForFile(),
            new Reply.Leave());
    for (Reply reply : replies) {
      guest.write(reply);
    }
    ReplyReader host = host();

    for (Reply reply : replies) {
      assertThat(host.read()).usingRecursiveComparison().isEqualTo(reply);
    }
    assertThat(host.read()).isNull();
  }

  @Test
  void everyRequestCrosses() throws IOException {
    Choices choices =
        new Choices(true, false, true, Map.of("ink", RED), Map.of("radius", 4.0), "de", 9);
    List<Input> inputs =
        List.of(
            new Input.Point(Input.Phase.UP, Input.Tip.FINGER, 2, 3, 4),
            new Input.Wheel(1, 2, 3),
            new Input.Pinch(4, 5, 6),
            new Input.Keystroke(true, "z", "w", true, false, true, false),
            new Input.Typed("é"),
            new Input.PadButton(true, "a"),
            new Input.PadStick("left", 1, -1),
            new Input.Resize(7, 8),
            new Input.Focus(false),
            new Input.File("a.non", new byte[] {1, 2}));
    List<Request> requests =
        List.of(
            new Request.Load("here"),
            new Request.Start(
                -5,
                2,
                Data.empty().with("a", 1),
                3,
                new Input.Resize(1, 2),
                choices,
                true,
                List.of(new SavePart("p", 2, Data.empty().with("b", 2)))),
            new Request.Step(choices, inputs, 2, Request.Want.DRAWING, true),
            new Request.Step(null, List.of(), 0, Request.Want.NOTHING));
    RequestCodec.Writer writer = new RequestCodec.Writer(pipe);
    for (Request request : requests) {
      writer.write(request);
    }
    RequestCodec.Reader reader =
        new RequestCodec.Reader(new ByteArrayInputStream(pipe.toByteArray()));

    for (Request request : requests) {
      assertThat(reader.read()).usingRecursiveComparison().isEqualTo(request);
    }
  }

  @Property(seed = "7", tries = 500)
  void aDamagedPacketGivesAFrameOrAnExceptionButNeverAnError(@ForAll long seed) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    new ReplyWriter(bytes).write(everything());
    byte[] damaged = bytes.toByteArray();
    Random random = new Random(seed);
    damaged[damaged.length - 1 - random.nextInt(1500)] = (byte) random.nextInt();

    Throwable thrown =
        catchThrowable(() -> new ReplyReader(new ByteArrayInputStream(damaged)).read());

    assertThat(thrown)
        .satisfiesAnyOf(
            none -> assertThat(none).isNull(),
            some -> assertThat(some).isInstanceOf(RuntimeException.class));
  }

  private ReplyReader host() {
    return new ReplyReader(new ByteArrayInputStream(pipe.toByteArray()));
  }

  private Reply.Stepped everything() {
    Recorder frame = new Recorder(Rect.of(0, 0, 540, 960));
    frame.backdrop(RED, Color.WHITE);
    frame.rays(1, 2, 3, 4, RED);
    Scene scene =
        frame.scene(
            Camera.perspective(Vec3.of(1, 2, 3), Vec3.ZERO, 40).viewport(BOX),
            Lighting.daylight().ambient(RED).shadows(Vec3.UP, 5, 0.5));
    Material fancy =
        Material.of(RED)
            .texture(image)
            .normalMap(image)
            .roughnessMap(image)
            .roughness(0.1)
            .metalness(0.2)
            .glow(Color.WHITE)
            .outline(RED, 0.3)
            .glass(1.5)
            .lit(false)
            .additive(true)
            .doubleSided(true)
            .castsShadow(false);
    for (Material material : List.of(fancy, Material.of(RED), fancy)) {
      scene.add(mesh, material, Transform.at(1, 2, 3).scale(2, 4, 8));
    }
    scene.text("A", STYLE, Transform.IDENTITY);
    scene.clip(BOX);
    Canvas canvas = frame.canvas().translate(5, 6).rotate(1).scale(2).fade(0.5).clip(BOX);
    Path2D path = Path2D.from(0, 0).lineTo(1, 1).curveTo(1, 2, 3, 4, 5, 6).close();
    canvas.box(BOX, 3, Gradient.vertical(BOX, RED, Color.WHITE));
    canvas.border(BOX, 3, 1, Gradient.radial(1, 2, 3, RED, Color.CLEAR));
    canvas.shadow(BOX, 3, 4, RED);
    frame.canvas().fill(path, RED);
    canvas.stroke(path, 2, RED);
    canvas.image(image, BOX, 1);
    canvas.text("héllo 🎲", 1, 2, STYLE);
    frame.region(Region.button("go", "Go", BOX).value("1").enabled(false).pickAt(3, 4));
    frame.region(Region.dialog("card", "Card", BOX));
    return new Reply.Stepped(frame.finish(), frame.regions());
  }
}
