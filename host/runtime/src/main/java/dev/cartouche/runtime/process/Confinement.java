package dev.cartouche.runtime.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cartouche.core.text.SafeText;
import dev.cartouche.guest.ChildProcesses;
import dev.cartouche.guest.Guest;
import java.io.IOException;
import java.io.InputStream;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Starts guests through a {@link Confiner}, or plainly where there is none or it does not work. */
public final class Confinement {
  public static final Confinement NONE = new Confinement(null);

  private static final System.Logger LOG = System.getLogger("dev.cartouche.runtime.guest");
  private static final int TRIAL_SECONDS = 30;
  private static final int LONGEST_COMPLAINT = 300;

  private static final Set<String> VARIABLES =
      Set.of("LANG", "LOCALE_ARCHIVE", "TZ", ChildProcesses.MARK);

  /**
   * Each follows "user.". They may have come by JAVA_TOOL_OPTIONS, which the guest is not given.
   */
  private static final List<String> LOCALE_PROPERTIES =
      List.of("language", "script", "country", "region", "variant", "extensions", "timezone");

  private static @Nullable Confinement ofThisHost;

  private final @Nullable Confiner confiner;
  private volatile boolean givenUp;

  public Confinement(@Nullable Confiner confiner) {
    this.confiner = confiner;
  }

  public static synchronized Confinement ofThisHost() {
    if (ofThisHost == null) {
      Confiner found = ServiceLoader.load(Confiner.class).findFirst().orElse(null);
      ofThisHost = found != null && found.suitsThisSystem() ? new Confinement(found) : NONE;
    }
    return ofThisHost;
  }

  /** Starts a confined guest that is given no cartridge. Returns what went wrong, if anything. */
  public Optional<String> trial() {
    try {
      return faultOf(startConfined(trialGuest(), List.of()));
    } catch (IOException e) {
      return Optional.of(String.valueOf(e.getMessage()));
    }
  }

  boolean isOn() {
    return confiner != null && !givenUp;
  }

  /** {@code copies} are the folders of private copies that it may read. */
  Process start(ProcessBuilder guest, List<Path> copies) throws IOException {
    if (isOn()) {
      try {
        return startConfined(guest, copies);
      } catch (IOException e) {
        LOG.log(Level.WARNING, "A guest starts without the kernel's wall: " + e.getMessage());
      }
    }
    return guest.start();
  }

  /**
   * Gives up confining guests if Java starts here only without it, and returns whether that is so.
   * Guests with no cartridge decide, so that no jar can bring the wall down by crashing its own.
   */
  synchronized boolean giveUpIfJavaCannotStart() {
    Optional<String> fault = isOn() ? trial() : Optional.empty();
    try {
      if (fault.isPresent() && faultOf(trialGuest().start()).isEmpty()) {
        LOG.log(
            Level.WARNING, "Guests start without the kernel's wall from now on: " + fault.get());
        givenUp = true;
      }
    } catch (IOException e) {
      // Java does not start either way, so the wall is not the cause.
    }
    return givenUp;
  }

  private Process startConfined(ProcessBuilder guest, List<Path> copies) throws IOException {
    if (confiner == null) {
      throw new IOException("this system has no way to confine a guest");
    }
    List<String> command = new ArrayList<>(guest.command());
    command.addAll(1, jvmOptions());
    List<Path> readable = new ArrayList<>(Guest.modulePath());
    readable.addAll(copies);
    return confiner.start(command, cleaned(guest.environment()), readable);
  }

  private static List<String> jvmOptions() {
    List<String> options = new ArrayList<>();
    // It cannot read its container's limits.
    options.add("-XX:ActiveProcessorCount=" + Runtime.getRuntime().availableProcessors());
    // After a crash it must exit, since it cannot send itself the signal to abort.
    options.add("-XX:-CreateCoredumpOnCrash");
    for (String name : System.getProperties().stringPropertyNames()) {
      if (name.startsWith("user.") && LOCALE_PROPERTIES.contains(name.split("\\.", -1)[1])) {
        options.add("-D" + name + "=" + System.getProperty(name));
      }
    }
    return options;
  }

  /** Keeps the locale, the time zone and the launcher's tuning of malloc. */
  private static Map<String, String> cleaned(Map<String, String> environment) {
    Map<String, String> kept = new HashMap<>();
    for (Map.Entry<String, String> variable : environment.entrySet()) {
      String name = variable.getKey();
      if (VARIABLES.contains(name) || name.startsWith("LC_") || name.startsWith("MALLOC_")) {
        kept.put(name, variable.getValue());
      }
    }
    return kept;
  }

  private static ProcessBuilder trialGuest() {
    return GuestCommand.builder(GuestCommand.of(Guest.class));
  }

  /** A guest that has started ends, with status 0, when its input does. */
  private static Optional<String> faultOf(Process guest) throws IOException {
    try (InputStream output = guest.getInputStream();
        InputStream errors = guest.getErrorStream()) {
      guest.getOutputStream().close();
      if (!guest.waitFor(TRIAL_SECONDS, TimeUnit.SECONDS)) {
        return Optional.of("Java did not start within " + TRIAL_SECONDS + " seconds");
      }
      if (guest.exitValue() == 0) {
        return Optional.empty();
      }
      String said =
          new String(errors.readAllBytes(), UTF_8) + new String(output.readAllBytes(), UTF_8);
      String complaint = SafeText.line(said.strip().replace('\n', ' '), LONGEST_COMPLAINT);
      return Optional.of("Java exited with status " + guest.exitValue() + ": " + complaint);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("the trial was interrupted", e);
    } finally {
      guest.destroyForcibly();
    }
  }
}
