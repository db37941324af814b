package dev.cartouche.core.wire;

import dev.cartouche.spi.Color;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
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
    PART,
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
        // Together they may be more than a packet can hold.
        for (SavePart part : start.parts()) {
          out.begin(Kind.PART);
          out.text(part.name());
          out.integer(part.schema());
          DataCodec.write(out, part.document());
          out.sendTo(stream);
        }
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
      out.text(choices.language());
      out.integer(choices.day());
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
      List<SavePart> parts = new ArrayList<>();
      while (in.next()) {
        Kind kind = in.choice(KINDS);
        if (kind != Kind.PART) {
          return request(kind, parts);
        }
        parts.add(new SavePart(in.text(), in.integer(), DataCodec.read(in)));
      }
      return null;
    }

    private Request request(Kind kind, List<SavePart> parts) {
      return switch (kind) {
        case PART -> throw new IllegalArgumentException("A part is not a request");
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
                in.flag(),
                parts);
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
          named(in::number),
          in.text(),
          in.integer());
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
