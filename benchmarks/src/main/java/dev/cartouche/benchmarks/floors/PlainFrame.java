package dev.cartouche.benchmarks.floors;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_BACK;
import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_CCW;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_COMPARE_REF_TO_TEXTURE;
import static org.lwjgl.opengl.GL33C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_ATTACHMENT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_COMPONENT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_COMPONENT24;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_FALSE;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_LINK_STATUS;
import static org.lwjgl.opengl.GL33C.GL_NONE;
import static org.lwjgl.opengl.GL33C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL33C.GL_STENCIL_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_COMPARE_MODE;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glAttachShader;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glClearColor;
import static org.lwjgl.opengl.GL33C.glCompileShader;
import static org.lwjgl.opengl.GL33C.glCreateProgram;
import static org.lwjgl.opengl.GL33C.glCreateShader;
import static org.lwjgl.opengl.GL33C.glCullFace;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
import static org.lwjgl.opengl.GL33C.glDrawArraysInstanced;
import static org.lwjgl.opengl.GL33C.glDrawBuffer;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glFramebufferTexture2D;
import static org.lwjgl.opengl.GL33C.glFrontFace;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGenFramebuffers;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glGetProgramInfoLog;
import static org.lwjgl.opengl.GL33C.glGetProgrami;
import static org.lwjgl.opengl.GL33C.glGetUniformLocation;
import static org.lwjgl.opengl.GL33C.glLinkProgram;
import static org.lwjgl.opengl.GL33C.glShaderSource;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glTexParameteri;
import static org.lwjgl.opengl.GL33C.glUniform1f;
import static org.lwjgl.opengl.GL33C.glUniform1i;
import static org.lwjgl.opengl.GL33C.glUniformMatrix4fv;
import static org.lwjgl.opengl.GL33C.glUseProgram;
import static org.lwjgl.opengl.GL33C.glVertexAttribPointer;
import static org.lwjgl.opengl.GL33C.glViewport;

import java.nio.ByteBuffer;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.lwjgl.BufferUtils;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDLVideo;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.stb.STBEasyFont;

/**
 * The plain frame, at 540x960: 250 instanced cubes of 108 triangles, a floor, 12 labels, and a
 * shadow map of 1,024 texels, read with four taps and drawn again every frame.
 */
public final class PlainFrame {
  private static final int CUBES = 250;
  private static final int CUBE_CORNERS = 108 * 3;
  private static final int SHADOW_SIZE = 1024;

  /** Above those of Cartouche's renderer, with which it can then take turns in one context. */
  private static final int SHADOW_UNIT = 12;

  private static final String PLACED =
      """
      layout(location = 0) in vec3 position;
      layout(location = 1) in vec3 outward;
      uniform mat4 camera, sun;
      uniform float time, spread;
      out vec3 normal, color, world, inSun;
      void main() {
        float n = float(gl_InstanceID);
        vec3 place = vec3(mod(n, 10.0) - 4.5, 0.7 + 0.2 * sin(time + n), floor(n / 10.0) - 12.0);
        world = position + place * spread;
        normal = outward;
        color = 0.6 + 0.3 * spread * sin(n + vec3(0, 2, 4));
        inSun = (sun * vec4(world, 1)).xyz * 0.5 + 0.5;
        gl_Position = camera * vec4(world, 1);
      }""";

  private static final String LIT =
      """
      uniform sampler2DShadow shadows;
      in vec3 normal, color, world, inSun;
      out vec4 result;
      void main() {
        float open = 0.0;
        for (int i = 0; i < 4; i++) {
          vec2 tap = (vec2(i & 1, i >> 1) - 0.5) / 512.0;
          open += 0.25 * texture(shadows, inSun + vec3(tap, -0.003));
        }
        vec3 n = normalize(normal), light = normalize(vec3(-8, 20, 6));
        vec3 halfway = normalize(light + normalize(vec3(0, 24, 14) - world));
        float glint = 0.3 * pow(max(dot(n, halfway), 0.0), 40.0);
        vec3 lit = color * (0.3 + 0.7 * open * max(dot(n, light), 0.0)) + open * glint;
        result = vec4(pow(lit, vec3(1.0 / 2.2)), 1);
      }""";

  private static final String LABEL =
      """
      layout(location = 0) in vec3 position;
      void main() {
        gl_Position = vec4(position.x / 90.0 - 1.0, 1.0 - position.y / 160.0, 0, 1);
      }""";

  private final int depthOnly = program(PLACED, "void main() {}");
  private final int lit = program(PLACED, LIT);
  private final int white = program(LABEL, "out vec4 result; void main() { result = vec4(1); }");
  private final int cube = vertexArray(cube());
  private final int floor = vertexArray(floor());
  private final float[] letters = labels();
  private final int labels = vertexArray(letters);
  private final int shadowMap = glGenFramebuffers();
  private final float[] sun =
      new Matrix4f()
          .ortho(-16, 16, -16, 16, 1, 45)
          .lookAt(-8, 20, 6, 0, 0, 0, 0, 1, 0)
          .get(new float[16]);
  private final float[] camera =
      new Matrix4f()
          .perspective(0.9f, 540f / 960, 1, 100)
          .lookAt(0, 24, 14, 0, 0, 1, 0, 1, 0)
          .get(new float[16]);
  private float time;

  /** Needs a current context. */
  public PlainFrame() {
    int depths = glGenTextures();
    glActiveTexture(GL_TEXTURE0 + SHADOW_UNIT);
    glBindTexture(GL_TEXTURE_2D, depths);
    glTexImage2D(
        GL_TEXTURE_2D,
        0,
        GL_DEPTH_COMPONENT24,
        SHADOW_SIZE,
        SHADOW_SIZE,
        0,
        GL_DEPTH_COMPONENT,
        GL_FLOAT,
        0L);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glBindFramebuffer(GL_FRAMEBUFFER, shadowMap);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depths, 0);
    glDrawBuffer(GL_NONE);
    glUseProgram(lit);
    glUniform1i(glGetUniformLocation(lit, "shadows"), SHADOW_UNIT);
  }

  /** Draws until the window is closed. */
  public static void main(String[] arguments) {
    long window = BareWindow.open();
    PlainFrame frame = new PlainFrame();
    SDL_Event event = SDL_Event.create();
    while (!SDLEvents.SDL_PollEvent(event) || event.type() != SDLEvents.SDL_EVENT_QUIT) {
      frame.draw();
      SDLVideo.SDL_GL_SwapWindow(window);
    }
  }

  public void draw() {
    time += 0.05f;
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glCullFace(GL_BACK);
    glFrontFace(GL_CCW);

    glBindFramebuffer(GL_FRAMEBUFFER, shadowMap);
    glViewport(0, 0, SHADOW_SIZE, SHADOW_SIZE);
    glClear(GL_DEPTH_BUFFER_BIT);
    drawCubes(depthOnly, sun);

    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, 540, 960);
    glClearColor(0.2f, 0.4f, 0.6f, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    drawCubes(lit, camera);
    glUniform1f(glGetUniformLocation(lit, "spread"), 0);
    glBindVertexArray(floor);
    glDrawArrays(GL_TRIANGLES, 0, 6);

    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glUseProgram(white);
    glBindVertexArray(labels);
    glDrawArrays(GL_TRIANGLES, 0, letters.length / 6);
  }

  private void drawCubes(int program, float[] from) {
    glUseProgram(program);
    glUniformMatrix4fv(glGetUniformLocation(program, "camera"), false, from);
    glUniformMatrix4fv(glGetUniformLocation(program, "sun"), false, sun);
    glUniform1f(glGetUniformLocation(program, "time"), time);
    glUniform1f(glGetUniformLocation(program, "spread"), 1);
    glBindVertexArray(cube);
    glDrawArraysInstanced(GL_TRIANGLES, 0, CUBE_CORNERS, CUBES);
  }

  /** Each face is three squares by three, of which the outer ones bend round the edges. */
  private static float[] cube() {
    float[] lines = {-0.42f, -0.34f, 0.34f, 0.42f};
    int[] squareCorners = {0, 1, 3, 0, 3, 2};
    float[] corners = new float[CUBE_CORNERS * 6];
    for (int i = 0; i < CUBE_CORNERS; i++) {
      int face = i / 54;
      int square = i / 6 % 9;
      int corner = squareCorners[i % 6];
      float side = face < 3 ? 1 : -1;
      Vector3f point =
          new Vector3f()
              .setComponent(face % 3, side * lines[3])
              .setComponent((face + 1) % 3, side * lines[square % 3 + corner % 2])
              .setComponent((face + 2) % 3, lines[square / 3 + corner / 2]);
      Vector3f core = new Vector3f(point).max(new Vector3f(lines[1])).min(new Vector3f(lines[2]));
      Vector3f normal = point.sub(core).normalize();
      core.fma(lines[3] - lines[2], normal);
      System.arraycopy(
          new float[] {core.x, core.y, core.z, normal.x, normal.y, normal.z}, 0, corners, i * 6, 6);
    }
    return corners;
  }

  private static float[] floor() {
    int[] signs = {-1, 1, 1, 1, 1, -1, -1, 1, 1, -1, -1, -1};
    float[] corners = new float[36];
    for (int i = 0; i < 6; i++) {
      corners[6 * i] = 30 * signs[2 * i];
      corners[6 * i + 2] = 30 * signs[2 * i + 1];
      corners[6 * i + 4] = 1;
    }
    return corners;
  }

  private static float[] labels() {
    ByteBuffer quads = BufferUtils.createByteBuffer(1 << 17);
    int count = STBEasyFont.stb_easy_font_print(4, 4, "Score 1234\n\n".repeat(12), null, quads);
    int[] quadCorners = {0, 1, 2, 0, 2, 3};
    float[] corners = new float[count * 36];
    for (int i = 0; i < count * 6; i++) {
      int at = 16 * (i / 6 * 4 + quadCorners[i % 6]);
      corners[6 * i] = quads.getFloat(at);
      corners[6 * i + 1] = quads.getFloat(at + 4);
    }
    return corners;
  }

  /** From corners of a position and a normal. */
  private static int vertexArray(float[] corners) {
    int array = glGenVertexArrays();
    glBindVertexArray(array);
    glBindBuffer(GL_ARRAY_BUFFER, glGenBuffers());
    glBufferData(GL_ARRAY_BUFFER, corners, GL_STATIC_DRAW);
    for (int location = 0; location < 2; location++) {
      glEnableVertexAttribArray(location);
      glVertexAttribPointer(location, 3, GL_FLOAT, false, 24, 12L * location);
    }
    return array;
  }

  private static int program(String vertex, String fragment) {
    int program = glCreateProgram();
    for (int stage : new int[] {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
      int shader = glCreateShader(stage);
      glShaderSource(shader, "#version 330 core\n", stage == GL_VERTEX_SHADER ? vertex : fragment);
      glCompileShader(shader);
      glAttachShader(program, shader);
    }
    glLinkProgram(program);
    if (glGetProgrami(program, GL_LINK_STATUS) == GL_FALSE) {
      throw new IllegalStateException(glGetProgramInfoLog(program));
    }
    return program;
  }
}
