package dev.cartouche.benchmarks.product;

/** A measurement of the built product, taking turns with its floor or peer. */
public interface Trial {
  void run(Bench bench, Table table) throws Exception;
}
