package dev.cartouche.core.text;

/** Something that cannot be done. Its message is for the player, and names the cause. */
public class Refusal extends RuntimeException {
  public Refusal(String message) {
    super(message);
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
