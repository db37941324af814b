package dev.cartouche.web.page;

import dev.cartouche.core.port.ThemeSource;
import dev.cartouche.core.settings.Theme;
import dev.cartouche.core.settings.ThemeCard;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Data;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The themes that the site was exported with, the default one first. */
record SiteThemes(List<ThemeCard> cards) implements ThemeSource {
  static SiteThemes of(Data site) {
    return new SiteThemes(site.children("themes").stream().map(SiteThemes::cardOf).toList());
  }

  @Override
  public ThemeCard card(String name) {
    return cards.stream()
        .filter(card -> card.id().equalsIgnoreCase(name))
        .findFirst()
        .orElse(cards.get(0));
  }

  private static ThemeCard cardOf(Data theme) {
    Map<String, Color> colors = new TreeMap<>();
    Map<String, Double> numbers = new TreeMap<>();
    theme
        .child("colors")
        .values()
        .forEach((name, argb) -> colors.put(name, Color.argb(((Number) argb).intValue())));
    theme
        .child("numbers")
        .values()
        .forEach((name, number) -> numbers.put(name, ((Number) number).doubleValue()));
    String name = theme.text("name", "");
    return new ThemeCard(theme.text("id", ""), name, new Theme(name, colors, numbers), "");
  }
}
