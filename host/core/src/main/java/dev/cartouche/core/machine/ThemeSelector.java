package dev.cartouche.core.machine;

import dev.cartouche.core.host.Notice;
import dev.cartouche.core.port.ThemeSource;
import dev.cartouche.core.settings.Theme;
import dev.cartouche.core.settings.ThemeCard;

/** Keeps the chosen theme in step with its source. While it is broken, its last good form shows. */
final class ThemeSelector {
  private final ThemeSource themes;
  private final Notice notice;
  private String wanted;
  private String id;
  private Theme current;
  private String problem = "";

  ThemeSelector(ThemeSource themes, String wanted, Notice notice) {
    this.themes = themes;
    this.wanted = wanted;
    this.notice = notice;
    ThemeCard card = themes.card(wanted);
    id = card.id();
    current = card.theme() == null ? themes.lastGood(id) : Theme.COSY;
    apply(card);
  }

  Theme current() {
    return current;
  }

  /** The id of the theme that is asked for, broken or not. */
  String id() {
    return id;
  }

  void choose(String name) {
    wanted = name;
    apply(themes.card(name));
  }

  void refresh() {
    if (themes.refresh()) {
      choose(wanted);
    }
  }

  private void apply(ThemeCard card) {
    id = card.id();
    Theme good = card.theme();
    if (good != null && !good.equals(current)) {
      themes.keep(id, good);
      current = good;
    }
    if (!card.problem().equals(problem)) {
      notice.retract(problem);
      problem = card.problem();
      if (!problem.isEmpty()) {
        notice.tell(problem);
      }
    }
  }
}
