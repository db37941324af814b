package dev.cartouche.runtime.machine;

import dev.cartouche.core.host.Access;
import dev.cartouche.guest.jobs.Daemons;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.library.Permissions;
import dev.cartouche.runtime.sandbox.Sandbox;
import dev.cartouche.runtime.store.Folders;
import dev.cartouche.runtime.store.Scheduler;
import java.lang.System.Logger.Level;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/** The access and permission of the jars that Manage has in view, found off the frame's path. */
final class AccessChecks {
  private static final System.Logger LOG = System.getLogger("dev.cartouche.runtime.library");

  private final Folders folders;
  private final Permissions permissions;
  private final Scheduler scheduler;

  // All by SHA-256. A jar that could not be checked has no access, and is not tried again.
  private final Map<String, Optional<Access>> checked = new ConcurrentHashMap<>();
  private final Map<String, Jar> shownLately = new ConcurrentHashMap<>();
  private final Set<String> allowed = ConcurrentHashMap.newKeySet();

  private CompletableFuture<?> running = CompletableFuture.completedFuture(null);

  AccessChecks(Folders folders, Permissions permissions, Scheduler scheduler) {
    this.folders = folders;
    this.permissions = permissions;
    this.scheduler = scheduler;
  }

  Optional<Access> accessOf(Jar jar) {
    return checked.getOrDefault(jar.sha256(), Optional.empty());
  }

  boolean isAllowed(Jar jar) {
    return allowed.contains(jar.sha256());
  }

  /** Call it each frame. Nothing queues, so no check waits for jars that were scrolled past. */
  void inView(Jar jar) {
    shownLately.put(jar.sha256(), jar);
    if (running.isDone() && !checked.containsKey(jar.sha256())) {
      running =
          CompletableFuture.runAsync(
              () -> check(jar), work -> Daemons.named("access").newThread(work).start());
      scheduler.onDemand(running::join);
    }
    scheduler.onDemand(this::refresh);
  }

  /** Reads again the permission of what has been shown since the last call. */
  void refresh() {
    for (Jar jar : List.copyOf(shownLately.values())) {
      shownLately.remove(jar.sha256());
      accessOf(jar).ifPresent(access -> notePermission(jar, access));
    }
  }

  private void check(Jar jar) {
    try {
      Access access = Sandbox.verdictOf(jar, folders).access();
      notePermission(jar, access);
      checked.put(jar.sha256(), Optional.of(access));
    } catch (RuntimeException e) {
      LOG.log(Level.WARNING, "Could not check " + jar.file(), e);
      checked.put(jar.sha256(), Optional.empty());
    }
  }

  private void notePermission(Jar jar, Access access) {
    if (!access.isSandboxed() && permissions.allows(jar)) {
      allowed.add(jar.sha256());
    } else {
      allowed.remove(jar.sha256());
    }
  }
}
