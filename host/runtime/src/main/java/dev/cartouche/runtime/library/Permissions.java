package dev.cartouche.runtime.library;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.sandbox.Sandbox;
import dev.cartouche.runtime.store.Folders;
import dev.cartouche.runtime.store.SharedDocument;
import dev.cartouche.spi.Data;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The file {@code permissions.json}: the builds, and each game's key, that the player has let run
 * with full access. Safe on any thread, and beside other hosts.
 */
public final class Permissions {
  private static final String CARTRIDGES = "cartridges";
  private static final String ALLOWED = "allowed";
  private static final String KEY = "key";
  private static final String TAKEN_BACK = "takenBack";
  private static final int MOST_BUILDS = 32;

  private final Library library;
  private final Consumer<String> tell;
  private final SharedDocument document;

  /** The id of each build, by SHA-256, that is allowed though the file does not say so yet. */
  private final Map<String, String> unwritten = new ConcurrentHashMap<>();

  /** {@code tell} gets sentences for the player, on any thread. */
  public Permissions(Library library, Consumer<String> tell) {
    this.library = library;
    this.tell = tell;
    Folders folders = library.folders();
    document =
        new SharedDocument(folders.data().resolve("permissions.json"), folders.locks(), tell);
  }

  /** A build that played under an earlier release counts as allowed, until that is taken back. */
  public boolean allows(Jar jar) {
    if (unwritten.containsKey(jar.sha256())) {
      return true;
    }
    Data answers = answersFor(jar);
    return answers.texts(ALLOWED).contains(jar.sha256())
        || trustsKey(answers, jar)
        || (!answers.flag(TAKEN_BACK, false) && library.playedUnasked(jar));
  }

  /**
   * Allows a build at once, for as long as this host runs.
   *
   * @return what stores the answer, or throws a {@link Refusal}
   */
  public Runnable allow(Jar jar) {
    unwritten.put(jar.sha256(), jar.cartridge().id());
    return () -> {
      change(
          jar.cartridge().id(),
          answers ->
              answers
                  .with(KEY, jar.publisher().fingerprint())
                  .with(
                      ALLOWED,
                      Stream.concat(Stream.of(jar.sha256()), answers.texts(ALLOWED).stream())
                          .distinct()
                          .limit(MOST_BUILDS)
                          .toList()));
      unwritten.remove(jar.sha256());
    };
  }

  /**
   * Takes permission from every build of a game, since an earlier one may stand in for this one.
   *
   * @throws Refusal if that cannot be stored
   */
  public void takeBack(String id) {
    unwritten.values().removeIf(id::equals);
    change(id, answers -> answers.without(KEY).with(ALLOWED, List.of()).with(TAKEN_BACK, true));
  }

  /**
   * Call it for a build that is installed or played. Once a game is sandboxed the player may rely
   * on that, so an update that loses the sandbox is asked about again.
   */
  public void endTrustInKeyIfSandboxed(Jar jar) {
    try {
      if (jar.publisher().isPresent()
          && trustsKey(answersFor(jar), jar)
          && Sandbox.verdictOf(jar, library.folders()).access().isSandboxed()) {
        change(jar.cartridge().id(), answers -> answers.without(KEY));
      }
    } catch (Refusal refusal) {
      tell.accept(refusal.getMessage());
    }
  }

  private Data answersFor(Jar jar) {
    return document.read().child(CARTRIDGES).child(jar.cartridge().id());
  }

  private static boolean trustsKey(Data answers, Jar jar) {
    return jar.publisher().isPresent()
        && answers.text(KEY, "").equals(jar.publisher().fingerprint());
  }

  private void change(String id, UnaryOperator<Data> change) {
    document.update(
        stored -> {
          Data all = stored.child(CARTRIDGES);
          return stored.with(CARTRIDGES, all.with(id, change.apply(all.child(id))));
        });
  }
}
