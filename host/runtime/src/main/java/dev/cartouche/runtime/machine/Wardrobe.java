package dev.cartouche.runtime.machine;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.runtime.Pace;
import dev.cartouche.runtime.store.Folders;
import dev.cartouche.runtime.theme.LastGood;
import dev.cartouche.runtime.theme.Theme;
import dev.cartouche.runtime.theme.ThemeCard;
import dev.cartouche.runtime.theme.Themes;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the theme that is worn in step with its files. In real time a thread of its own polls them;
 * in lockstep they are looked at when the screen is.
 */
final class Wardrobe implements AutoCloseable {
  private static final long POLL_MILLIS = 700;

  private final Folders folders;
  private final @Nullable String given;
  private final Pace pace;
  private final Notice notice;
  private final LastGood lastGood;
  private final Thread watcher = new Thread(this::watch, "themes");
  private volatile Themes latest;
  private Themes themes;
  private @Nullable List<ThemeCard> cards;
  private String wanted;
  private String id;
  private Theme worn;
  private String problem = "";

  /**
   * @param given the theme for this run, if there is one
   * @throws Refusal if that is missing or broken
   */
  Wardrobe(Folders folders, String wanted, @Nullable String given, Pace pace, Notice notice) {
    this.folders = folders;
    this.wanted = wanted;
    this.given = given;
    this.pace = pace;
    this.notice = notice;
    themes = Themes.scan(folders.themes(), given);
    latest = themes;
    ThemeCard card = themes.card(wanted);
    if (given != null && card.theme() == null) {
      throw new Refusal(card.problem());
    }
    lastGood = new LastGood(folders.cache().resolve("themes"));
    id = card.id();
    worn = card.theme() == null && !themes.lacks(id) ? lastGood.recall(id) : Theme.COSY;
    wear(card);
    if (pace == Pace.REAL_TIME) {
      watcher.setDaemon(true);
      watcher.start();
    }
  }

  /** The last good theme. */
  Theme worn() {
    return worn;
  }

  /** The id of the theme that is asked for, broken or not. */
  String id() {
    return id;
  }

  /** Whether the settings should not remember this theme: a file that was given for one run. */
  boolean isForThisRun(String themeId) {
    return themeId.equals(given) && Themes.scan(folders.themes(), null).lacks(themeId);
  }

  List<ThemeCard> cards() {
    if (cards == null) {
      cards = themes.cards();
    }
    return cards;
  }

  void choose(String name) {
    wanted = name;
    wear(themes.card(name));
  }

  /** Takes up any change to the files. */
  void refresh() {
    Themes now = pace == Pace.LOCKSTEP ? Themes.scan(folders.themes(), given) : latest;
    if (!now.equals(themes)) {
      themes = now;
      cards = null;
      choose(wanted);
    }
  }

  @Override
  public void close() {
    watcher.interrupt();
  }

  private void wear(ThemeCard card) {
    id = card.id();
    Theme good = card.theme();
    if (good != null && !good.equals(worn) && !card.isShipped() && !isForThisRun(id)) {
      lastGood.keep(id, good);
    }
    worn = Objects.requireNonNullElse(good, worn);
    if (!card.problem().equals(problem)) {
      notice.retract(problem);
      problem = card.problem();
      if (!problem.isEmpty()) {
        notice.tell(problem);
      }
    }
  }

  private void watch() {
    try {
      while (true) {
        Thread.sleep(POLL_MILLIS);
        Themes seen = Themes.scan(folders.themes(), given);
        if (!seen.equals(latest)) {
          // An editor may have emptied the file, and not yet filled it.
          Thread.sleep(POLL_MILLIS / 10);
          latest = Themes.scan(folders.themes(), given);
        }
      }
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    }
  }
}
