package dev.cartouche.web.page;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.canvas.ImageData;
import org.teavm.jso.typedarrays.Int16Array;
import org.teavm.jso.typedarrays.Uint8Array;
import org.teavm.jso.webgl.WebGL2RenderingContext;

/** The page's JavaScript, as the Java sees it. Each part is a module of the same name. */
interface Glue extends JSObject {
  /** What the exporter wrote about the games and themes, as JSON. */
  @JSProperty
  String getSite();

  @JSProperty
  Display getDisplay();

  @JSProperty
  Store getStore();

  @JSProperty
  Sounds getSounds();

  @JSProperty
  Games getGames();

  @JSProperty
  Mirror getMirror();

  /** The game in the slot, for the history and the title. On the shelf, both are empty. */
  void playing(String id, String name);

  void vibrate(int[] millis);

  /** What is picked comes to {@code PageMain.pick} for a game, and otherwise to {@code drop}. */
  void pickFile(boolean forGame);

  @JSProperty
  String getLanguage();

  /** The date in the browser's time zone, in days from 1970. */
  int today();

  /** The canvas. */
  interface Display extends JSObject {
    @JSProperty
    WebGL2RenderingContext getGl();

    /** In dp. */
    @JSProperty
    double getWidth();

    @JSProperty
    double getHeight();

    /** The screen's pixels to a dp. */
    @JSProperty
    double getDensity();

    @JSProperty
    String getDevice();

    void setPixels(int width, int height);

    void setFullScreen(boolean wanted);

    /** A picture has been drawn. */
    void shown();
  }

  /** This site's part of the browser's storage. */
  interface Store extends JSObject {
    @Nullable String read(String name);

    /** Returns why it could not, or nothing. */
    String write(String name, String text);

    void remove(String name);

    String[] names();

    /** Null unless it is JSON. Whole numbers are given as BigInts, which keep all 64 bits. */
    @Nullable JSObject parse(String json);

    String quote(String text);

    /** UTF-8, with or without a byte order mark. */
    String decode(Uint8Array bytes);

    void download(String name, Uint8Array bytes);
  }

  /** Web Audio. */
  interface Sounds extends JSObject {
    JSObject clip(Int16Array samples, int rate, int channels);

    void play(JSObject clip, double gain, double pitch, double pan);

    void music(JSObject clip, double gain, double fadeSeconds);

    void startQueue(JSObject clip, double gain, double fadeSeconds);

    void queue(JSObject clip);

    double queuedSeconds();

    void stopMusic(double fadeSeconds);

    void volume(double effects, double music);
  }

  /** The site's games. */
  interface Games extends JSObject {
    Worker start(String id);

    /** Null until it has been fetched, and if there is none. */
    @Nullable ImageData cover(String id);
  }

  /** One game's worker. */
  interface Worker extends JSObject {
    void send(Uint8Array packets);

    /** The next packets; none at all if the download has only moved on; null if nothing is new. */
    @Nullable Uint8Array poll();

    /** Why it has ended by itself, or nothing. */
    @JSProperty
    String getFailure();

    void close();
  }

  /** The elements that stand for the regions. */
  interface Mirror extends JSObject {
    void add(String id, String role, String label, String value, boolean enabled, boolean covered);

    /** Of the region that was added last. */
    void place(double x, double y, double width, double height, double pickX, double pickY);

    /** Drops any element that has not been added since the last call. */
    void finish();
  }
}
