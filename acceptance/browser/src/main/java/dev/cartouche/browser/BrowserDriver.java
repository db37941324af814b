package dev.cartouche.browser;

import static java.util.Objects.requireNonNull;

import dev.cartouche.xvfb.Xvfb;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.remote.Command;
import org.openqa.selenium.remote.CommandInfo;
import org.openqa.selenium.remote.HttpCommandExecutor;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.remote.Response;
import org.openqa.selenium.remote.http.HttpClient;
import org.openqa.selenium.remote.http.HttpMethod;

/** A browser's driver, and its one session. All their files go in the folder that is given. */
public final class BrowserDriver implements AutoCloseable {
  /** Finds a program by the first of its names that is installed, or throws. */
  public interface Programs {
    Path find(String... names);
  }

  /** Chromium takes this name for loopback, but not for a secure origin: a home network's http. */
  public static final String INSECURE_HOST = "home.test";

  private static final Duration PATIENCE = Duration.ofSeconds(60);

  private static final Map<String, CommandInfo> CHROMIUM_COMMANDS =
      Map.of(
          "cdp", new CommandInfo("/session/:sessionId/goog/cdp/execute", HttpMethod.POST),
          "log", new CommandInfo("/session/:sessionId/se/log", HttpMethod.POST));

  private final Path home;
  private @Nullable Xvfb screen;
  private @Nullable Process process;
  private @Nullable RemoteWebDriver session;

  private BrowserDriver(Path folder) throws IOException {
    home = Files.createTempDirectory(folder, "browser");
  }

  /** Headless, as the device that chromedriver's {@code deviceMetrics} describe. */
  public static BrowserDriver chromium(
      Programs programs, Path folder, Map<String, Object> deviceMetrics, String... flags)
      throws Exception {
    Path driver = programs.find("chromedriver");
    Path browser = programs.find("chromium", "chromium-browser", "google-chrome");
    BrowserDriver started = new BrowserDriver(folder);
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "--headless",
                "--user-data-dir=" + started.home.resolve("profile"),
                "--use-angle=swiftshader",
                "--enable-unsafe-swiftshader",
                "--disable-dev-shm-usage",
                "--no-first-run",
                "--no-proxy-server",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-quic",
                "--host-resolver-rules=MAP "
                    + INSECURE_HOST
                    + " 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"));
    if (System.getProperty("user.name").equals("root")) {
      arguments.add("--no-sandbox");
    }
    arguments.addAll(List.of(flags));
    return started.connect(
        driver,
        Map.of(
            "goog:loggingPrefs", Map.of("browser", "WARNING"),
            "goog:chromeOptions",
                Map.of(
                    "binary", browser.toString(),
                    "args", arguments,
                    "mobileEmulation", Map.of("deviceMetrics", deviceMetrics))));
  }

  public static BrowserDriver firefox(Programs programs, Path folder) throws Exception {
    Path driver = programs.find("geckodriver");
    Path browser = programs.find("firefox-esr", "firefox").toRealPath();
    Map<String, Object> preferences =
        Map.of("webgl.force-enabled", true, "network.dns.disabled", true, "network.proxy.type", 0);
    return onScreen(programs, folder)
        .connect(
            driver,
            Map.of(
                "moz:firefoxOptions", Map.of("binary", browser.toString(), "prefs", preferences)),
            "--websocket-port=0");
  }

  public static BrowserDriver webKit(Programs programs, Path folder) throws Exception {
    Path driver = programs.find("WebKitWebDriver");
    return onScreen(programs, folder).connect(driver, Map.of());
  }

  public RemoteWebDriver session() {
    return requireNonNull(session);
  }

  /** One of {@link #CHROMIUM_COMMANDS}. */
  public @Nullable Object command(String name, Map<String, ?> parameters) throws IOException {
    Response response =
        session()
            .getCommandExecutor()
            .execute(new Command(session().getSessionId(), name, parameters));
    if (!"success".equals(response.getState())) {
      throw new IOException(parameters + " failed: " + response.getValue());
    }
    return response.getValue();
  }

  @Override
  public void close() {
    List<ProcessHandle> children = process == null ? List.of() : process.descendants().toList();
    try (Xvfb unused = screen) {
      try {
        if (session != null) {
          session.quit();
        }
      } finally {
        children.forEach(ProcessHandle::destroyForcibly);
        if (process != null) {
          process.destroyForcibly().onExit().join();
        }
      }
    }
  }

  private static BrowserDriver onScreen(Programs programs, Path folder) throws IOException {
    programs.find("Xvfb");
    BrowserDriver started = new BrowserDriver(folder);
    started.screen = new Xvfb(started.home, "1280x1024");
    return started;
  }

  private BrowserDriver connect(Path driver, Map<String, Object> capabilities, String... options)
      throws Exception {
    try {
      int port = freePort();
      List<String> command = new ArrayList<>(List.of(driver.toString(), "--port=" + port));
      command.addAll(List.of(options));
      Path log = home.resolve("driver.log");
      ProcessBuilder builder =
          new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
      builder
          .environment()
          .keySet()
          .removeIf(name -> name.matches("DISPLAY|WAYLAND_DISPLAY|(XDG|DBUS)_.*|(?i:.*_proxy)"));
      builder.environment().put("HOME", home.toString());
      if (screen != null) {
        builder.environment().put("DISPLAY", screen.display());
      }
      process = builder.start();
      long began = System.nanoTime();
      while (!listens(port)) {
        if (!process.isAlive() || System.nanoTime() - began > PATIENCE.toNanos()) {
          throw new IOException(driver + " did not start: " + Files.readString(log));
        }
        Thread.sleep(20);
      }
      Map<String, Object> all = new HashMap<>(capabilities);
      all.put("timeouts", Map.of("script", PATIENCE.toMillis()));
      URL address = URI.create("http://127.0.0.1:" + port).toURL();
      HttpClient client = HttpClient.Factory.createDefault().createClient(address);
      session =
          new RemoteWebDriver(
              new HttpCommandExecutor(client, CHROMIUM_COMMANDS, address),
              new ImmutableCapabilities(all));
      return this;
    } catch (Exception failure) {
      close();
      throw failure;
    }
  }

  private static boolean listens(int port) {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      return socket.isConnected();
    } catch (IOException notYet) {
      return false;
    }
  }

  private static int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }
}
