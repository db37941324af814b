package dev.cartouche.render.gpu;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cartouche.render.gl.Gl;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;

/** A source file that holds a vertex and a fragment stage, for either dialect of GLSL. */
public enum Shader {
  CANVAS,
  SURFACE,
  CASTER,
  BLUR,
  CAPTION;

  private static final String INCLUDE = "#include ";

  /** AFFINE marks what needs no perspective, which saves a software renderer a division. */
  private static final String DESKTOP = "#version 330 core\n#define AFFINE noperspective\n";

  private static final String ES =
      "#version 300 es\n#define AFFINE\nprecision highp float;\nprecision highp sampler2D;\n";

  /** Compiles the variant with a set of {@link Feature} bits. */
  int compile(Gpu gpu, int features) {
    StringBuilder source = new StringBuilder();
    for (Feature feature : Feature.values()) {
      if (feature.in(features)) {
        source.append("#define ").append(feature.name()).append('\n');
      }
    }
    append(name().toLowerCase(Locale.ROOT) + ".glsl", source);
    String dialect = gpu.capabilities.es() ? ES : DESKTOP;
    int program = gpu.create(Gl.Resource.PROGRAM);
    gpu.gl.link(
        program,
        dialect + "#define VERTEX\n#define VARYING out\n" + source,
        dialect + "#define FRAGMENT\n#define VARYING in\n" + source,
        Arrays.stream(TextureUnit.values()).map(unit -> unit.sampler).toList());
    return program;
  }

  private static void append(String file, StringBuilder source) {
    try (InputStream in = Objects.requireNonNull(Shader.class.getResourceAsStream(file), file)) {
      for (String line : new String(in.readAllBytes(), UTF_8).split("\r?\n", -1)) {
        if (line.startsWith(INCLUDE)) {
          append(line.substring(INCLUDE.length()), source);
        } else {
          source.append(line).append('\n');
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
