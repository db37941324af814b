package dev.cartouche.words.view;

/**
 * How a tile is seen. Its middle and side are in dp.
 *
 * @param lift how far it is off the table, from 0 to about 1
 * @param turn anticlockwise on the table, in radians
 * @param flip about its upright axis, in radians
 */
record Pose(double x, double y, double side, double lift, double turn, double flip) {}
