package dev.cartouche.knot.rules;

import java.util.List;

/**
 * What a move did.
 *
 * @param state the position once the freed ropes have left
 * @param chain the freed ropes in the order they leave: the moved one first, then by id
 */
public record Outcome(State state, List<Freed> chain) {
  public Outcome {
    chain = List.copyOf(chain);
  }
}
