package dev.cartouche.words.rules;

/** The kinds of run. */
public enum Mode {
  /** A minute a word, and the words grow harder. */
  TIMED,

  /** No clock and mixed lengths. A letter can be revealed, and a word skipped. */
  RELAXED,

  /** The same few words for everyone, with no clock. A few letters can be revealed. */
  DAILY
}
