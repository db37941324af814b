package dev.cartouche.core.host;

/** What the player is asked to allow a build, and who signed that build. */
public record Question(Access access, Publisher publisher) {}
