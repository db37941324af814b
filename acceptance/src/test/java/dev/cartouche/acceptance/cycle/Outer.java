package dev.cartouche.acceptance.cycle;

import dev.cartouche.acceptance.PortabilityIT;

/** Half of a package cycle, planted for the rule that forbids them. */
public record Outer(PortabilityIT.Inner inner) {}
