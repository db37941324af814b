package dev.cartouche.nonogram.formats;

import dev.cartouche.nonogram.rules.Clues;

/** What a file says, before any solving. The title is empty if it gives none. */
record Draft(String title, Clues clues) {}
