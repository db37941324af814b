package dev.cartouche.desktop.render;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.lwjgl.opengl.GL33C.*;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** One compiled variant of a shader. */
final class Program implements AutoCloseable {
  private static final String INCLUDE = "#include ";

  private final int id = glCreateProgram();
  private final Map<String, Integer> uniforms = new HashMap<>();

  Program(Shader shader, int features) {
    StringBuilder source = new StringBuilder();
    for (Feature feature : Feature.values()) {
      if (feature.in(features)) {
        source.append("#define ").append(feature.name()).append('\n');
      }
    }
    append(shader.file, source);
    int vertex = attach(GL_VERTEX_SHADER, "#define VERTEX\n#define VARYING out\n" + source, shader);
    int fragment =
        attach(GL_FRAGMENT_SHADER, "#define FRAGMENT\n#define VARYING in\n" + source, shader);
    glLinkProgram(id);
    // The driver keeps all that it parsed for as long as they are attached.
    glDetachShader(id, vertex);
    glDetachShader(id, fragment);
    if (glGetProgrami(id, GL_LINK_STATUS) == GL_FALSE) {
      throw refused(shader, glGetProgramInfoLog(id));
    }
    use();
    for (Unit unit : Unit.values()) {
      glUniform1i(glGetUniformLocation(id, unit.sampler), unit.number);
    }
  }

  void use() {
    glUseProgram(id);
  }

  int uniform(String name) {
    return uniforms.computeIfAbsent(name, unknown -> glGetUniformLocation(id, unknown));
  }

  @Override
  public void close() {
    glDeleteProgram(id);
  }

  private int attach(int stage, String source, Shader shader) {
    int compiled = glCreateShader(stage);
    glShaderSource(compiled, "#version 330 core\n" + source);
    glCompileShader(compiled);
    if (glGetShaderi(compiled, GL_COMPILE_STATUS) == GL_FALSE) {
      throw refused(shader, glGetShaderInfoLog(compiled));
    }
    glAttachShader(id, compiled);
    glDeleteShader(compiled);
    return compiled;
  }

  private static IllegalStateException refused(Shader shader, String log) {
    return new IllegalStateException("The graphics driver refused " + shader.file + ": " + log);
  }

  private static void append(String file, StringBuilder source) {
    try (InputStream in = Objects.requireNonNull(Program.class.getResourceAsStream(file), file)) {
      for (String line : new String(in.readAllBytes(), UTF_8).lines().toList()) {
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
