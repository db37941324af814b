package dev.cartouche.core.wire;

import dev.cartouche.spi.Color;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The pipe from host to guest. Each end belongs to one thread. */
public final class RequestCodec {
  private enum Kind {
    PRELOAD,
    DECODE,
    LOAD,
    START,
    STEP
  }

  private static final List<Kind> KINDS = List.of(Kind.values());
  private static final List<Request.Want> WANTS = List.of(Request.Want.values());

  private RequestCodec() {}

  /** The host's end. */
  public static final class Writer {
    private final PacketWriter out = new PacketWriter();
    private final OutputStream stream;

    public Writer(OutputStream stream) {
      this.stream = stream;
    }

    public void write(Request request) throws IOException {
      if (request instanceof Request.Preload preload) {
        out.begin(Kind.PRELOAD);
        out.text(preload.folder());
      } else if (request instanceof Request.Decode decode) {
        out.begin(Kind.DECODE);
        InputCodec.write(out, decode.file());
      } else if (request instanceof Request.Load load) {
        out.begin(Kind.LOAD);
        out.text(load.folder());
      } else if (request instanceof Request.Start start) {
        out.begin(Kind.START);
        out.longInteger(start.seed());
        out.integer(start.level());
        DataCodec.write(out, start.save());
        out.integer(start.saveSchema());
        out.numbers(start.window().width(), start.window().height());
        choices(start.choices());
        out.flag(start.lockstep());
      } else if (request instanceof Request.Step step) {
        out.begin(Kind.STEP);
        Choices choices = step.choices();
        out.flag(choices != null);
        if (choices != null) {
          choices(choices);
        }
        out.each(step.inputs(), input -> InputCodec.write(out, input));
        out.integer(step.ticks());
        out.choice(step.want());
        out.flag(step.moreMusic());
      }
      out.sendTo(stream);
      stream.flush();
    }

    private void choices(Choices choices) {
      out.flag(choices.muted());
      out.flag(choices.reducedMotion());
      out.flag(choices.colorSymbols());
      named(choices.colors(), color -> out.integer(color.argb()));
      named(choices.numbers(), out::number);
    }

    private <T> void named(Map<String, T> values, Consumer<T> writer) {
      out.integer(values.size());
      values.forEach(
          (name, value) -> {
            out.text(name);
            writer.accept(value);
          });
    }
  }

  /** The guest's end. */
  public static final class Reader {
    private final PacketReader in;

    public Reader(InputStream stream) {
      in = new PacketReader(stream);
    }

    /** Waits for the next request; null once the host has gone. */
    public @Nullable Request read() throws IOException {
      if (!in.next()) {
        return null;
      }
      return switch (in.choice(KINDS)) {
        case PRELOAD -> new Request.Preload(in.text());
        case DECODE -> new Request.Decode((Input.File) InputCodec.read(in));
        case LOAD -> new Request.Load(in.text());
        case START ->
            new Request.Start(
                in.longInteger(),
                in.integer(),
                DataCodec.read(in),
                in.integer(),
                new Input.Resize(in.number(), in.number()),
                choices(),
                in.flag());
        case STEP ->
            new Request.Step(
                in.flag() ? choices() : null,
                in.each(() -> InputCodec.read(in)),
                in.integer(),
                in.choice(WANTS),
                in.flag());
      };
    }

    private Choices choices() {
      return new Choices(
          in.flag(),
          in.flag(),
          in.flag(),
          named(() -> Color.argb(in.integer())),
          named(in::number));
    }

    private <T> Map<String, T> named(Supplier<T> reader) {
      Map<String, T> values = new HashMap<>();
      for (int left = in.integer(); left > 0; left--) {
        values.put(in.text(), reader.get());
      }
      return values;
    }
  }
}
