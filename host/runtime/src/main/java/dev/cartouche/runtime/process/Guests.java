package dev.cartouche.runtime.process;

import dev.cartouche.core.port.GameLink;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.catalog.PrivateCopy;
import dev.cartouche.runtime.process.GuestProcess.Kind;
import dev.cartouche.runtime.sandbox.Sandbox;
import dev.cartouche.runtime.store.Folders;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gives each game a guest: the spare that was warming up if it is sandboxed, or else a new one. */
public final class Guests {
  private static final System.Logger LOG = System.getLogger("dev.cartouche.runtime.guest");

  /** Preloading a cartridge adds a few megabytes to the spare JVM. */
  private static final int MOST_PRELOADS = 8;

  private final Set<String> preloaded = new HashSet<>();
  private final Folders folders;
  private final Diagnostics diagnostics;
  private final Supplier<Confinement> confinement;
  private @Nullable GuestProcess spare;
  private List<Object> readableBySpare = List.of();

  public Guests(Folders folders, Diagnostics diagnostics) {
    this(folders, diagnostics, Confinement::ofThisHost);
  }

  Guests(Folders folders, Diagnostics diagnostics, Supplier<Confinement> confinement) {
    this.confinement = confinement;
    this.folders = folders;
    this.diagnostics = diagnostics;
  }

  public void startSpare() {
    if (spare == null) {
      PrivateCopy.dropMarked(folders);
      readableBySpare = identitiesOfHomes();
      spare = startConfined(Kind.SPARE);
      preloaded.clear();
    }
  }

  /** Has the spare, if there is one, ready a cartridge that may be picked. */
  public void preload(Jar jar) {
    if (spare != null && preloaded.size() < MOST_PRELOADS && preloaded.add(jar.sha256())) {
      spare.preload(() -> checked(PrivateCopy.ofSmall(jar, folders)));
    }
  }

  /**
   * Ends the spare if it has readied a jar that is not among these, since on Windows its copy
   * cannot be deleted until then. Returns whether it did.
   */
  public boolean endSpareUnlessAmong(List<Jar> offered) {
    boolean stale =
        spare != null && !offered.stream().map(Jar::sha256).toList().containsAll(preloaded);
    if (stale) {
      close();
    }
    return stale;
  }

  public GameLink connect(Jar jar, Patience patience, ProcessLink.Outcome outcome) {
    String id = jar.cartridge().id();
    LOG.log(Level.INFO, "Starting " + id + " " + jar.cartridge().version() + " from " + jar.file());
    if (hasFullAccess(jar)) {
      close();
      GuestProcess guest = new GuestProcess(diagnostics, Kind.FULL_ACCESS);
      guest.load(id, () -> onlyCopyOf(jar));
      return new ProcessLink(guest, null, patience, outcome);
    }
    if (spare != null && !identitiesOfHomes().equals(readableBySpare)) {
      close();
    }
    GuestProcess first = spare == null ? startConfined(Kind.SANDBOXED) : spare;
    spare = null;
    Supplier<GuestProcess> standIn =
        () -> {
          LOG.log(Level.WARNING, "A guest did not answer, so " + id + " gets a new one");
          return load(startConfined(Kind.SANDBOXED), jar);
        };
    return new ProcessLink(load(first, jar), standIn, patience, outcome);
  }

  public void close() {
    if (spare != null) {
      spare.close();
      spare = null;
    }
    PrivateCopy.dropMarked(folders);
  }

  private GuestProcess startConfined(Kind kind) {
    return new GuestProcess(diagnostics, kind, confinement.get(), PrivateCopy.homes(folders));
  }

  /** A guest may read the very folders that it started with, not new ones of the same name. */
  private List<Object> identitiesOfHomes() {
    List<Object> identities = new ArrayList<>();
    for (Path home : PrivateCopy.homes(folders)) {
      try {
        identities.add(Files.readAttributes(home, BasicFileAttributes.class).fileKey());
      } catch (IOException missing) {
        // Then it holds no copy.
      }
    }
    return identities;
  }

  private boolean hasFullAccess(Jar jar) {
    try {
      return !Sandbox.verdictOf(jar, folders).isSandboxed();
    } catch (Refusal notCopied) {
      // Loading it fails the same way, and the link then says why.
      return false;
    }
  }

  private GuestProcess load(GuestProcess guest, Jar jar) {
    guest.load(jar.cartridge().id(), () -> checked(onlyCopyOf(jar)));
    return guest;
  }

  private Path onlyCopyOf(Jar jar) throws IOException {
    PrivateCopy.dropOthers(jar, folders);
    return PrivateCopy.of(jar, folders);
  }

  private static Path checked(Path copy) throws IOException {
    if (!Sandbox.verdictOf(copy).isSandboxed()) {
      throw new IOException("it changed while it was being checked");
    }
    return copy;
  }
}
