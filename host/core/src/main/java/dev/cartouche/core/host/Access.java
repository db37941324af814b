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
    if (last < 1) {
      return String.join("", needs);
    }
    boolean hasCommas = needs.stream().anyMatch(need -> need.contains(","));
    return String.join(hasCommas ? "; " : ", ", needs.subList(0, last))
        + (hasCommas ? "; and " : " and ")
        + needs.get(last);
  }
}
