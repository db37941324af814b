package dev.cartouche.core.host;

import java.util.List;

/**
 * What a cartridge's code can reach outside its own game.
 *
 * @param needs phrases for a player, such as "your files"; none if it is sandboxed
 */
public record Access(List<String> needs) {
  public boolean isSandboxed() {
    return needs.isEmpty();
  }

  /** The needs as part of a sentence: "your files and the network". */
  public String inWords() {
    int last = needs.size() - 1;
    return last < 1
        ? String.join("", needs)
        : String.join(", ", needs.subList(0, last)) + " and " + needs.get(last);
  }
}
