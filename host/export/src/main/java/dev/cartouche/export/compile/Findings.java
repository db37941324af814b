package dev.cartouche.export.compile;

import java.util.List;

/**
 * What a game can reach that a browser does not do as the JVM does. Each line names a member and
 * the classes that use it, and is safe to print.
 *
 * @param gaps what is missing, and so stops an export
 * @param warnings what compiles, but may give another result
 */
public record Findings(List<String> gaps, List<String> warnings) {}
