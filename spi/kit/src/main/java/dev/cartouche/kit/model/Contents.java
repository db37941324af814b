package dev.cartouche.kit.model;

import java.util.List;

/**
 * What a file holds, which its model and every part of that share.
 *
 * @param shown the nodes at the top of its scene
 * @param channels for each animation
 */
record Contents(
    NodeTree tree,
    List<Integer> shown,
    List<Piece> pieces,
    List<MaterialReader.Surface> surfaces,
    List<String> animations,
    List<List<Channel>> channels,
    List<String> leftOut) {}
