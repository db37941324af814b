package dev.cartouche.shelf;

import dev.cartouche.core.host.Access;
import dev.cartouche.core.host.CartridgeInfo;
import dev.cartouche.core.host.Host;
import dev.cartouche.core.host.Publisher;
import dev.cartouche.core.host.Question;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Card;
import dev.cartouche.kit.ui.Icon;

/** Asks whether a game may run outside the sandbox. */
final class TrustCard {
  private static final String TITLE = "Trust this game?";
  private static final String RISK = "It needs full access";
  private static final String ADVICE = "Allow it only if you trust where it came from.";
  private static final String UNSIGNED = "It is not signed.";
  private static final String UPDATES = "This allows its updates too.";

  private TrustCard() {}

  /**
   * The jar's own words are cut short and kept to one row, so they cannot hide the warning or pass
   * for a signature.
   */
  static Card of(CartridgeInfo game, Question question, Host host) {
    Access access = question.access();
    Publisher publisher = question.publisher();
    String name =
        SafeText.line(CartridgeArt.name(game), 40) + " " + SafeText.line(game.version(), 16);
    String maker =
        game.byline().isEmpty()
            ? "It does not say who made it."
            : "It says it is by " + SafeText.line(game.byline(), 70) + ".";
    String reach =
        "It can reach " + access.inWords() + ". Outside the sandbox it can do whatever you can.";
    String signer = publisher.isPresent() ? SignatureText.of(publisher) + " " + UPDATES : UNSIGNED;
    // With spaces, a narrow card breaks the fingerprint between its groups.
    String breakable =
        signer.replace(publisher.fingerprint(), publisher.fingerprint().replace('-', ' '));
    return Card.of("trust-card", TITLE)
        .label(String.join("\n", TITLE, name, maker, RISK, reach, ADVICE, signer))
        .value(game.id())
        .icon(Icon.LOCK)
        .row(Icon.GAMEPAD, name, maker)
        .row(Icon.WARNING, RISK, reach + " " + ADVICE)
        .row(publisher.isPresent() ? Icon.LOCK : Icon.INFO, "", breakable)
        .buttons(
            Button.primary("trust-refuse", "Don't Play", host::stop).icon(Icon.CLOSE).preferred(),
            Button.secondary("trust-allow", "Allow and Play", host::allow).icon(Icon.PLAY))
        .onBack(host::stop);
  }
}
