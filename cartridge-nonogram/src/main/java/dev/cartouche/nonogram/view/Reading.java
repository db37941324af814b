package dev.cartouche.nonogram.view;

import dev.cartouche.nonogram.formats.PuzzleFile;
import dev.cartouche.nonogram.formats.PuzzleFileException;
import dev.cartouche.nonogram.formats.PuzzleFiles;
import dev.cartouche.nonogram.rules.Puzzle;
import java.util.ArrayList;
import java.util.List;

/** A file that has been read: its playable puzzles, and the reason for each that is not. */
record Reading(String title, List<Puzzle> puzzles, List<String> faults) {
  /** Solves every puzzle, so call this in the background. */
  static Reading of(String name, byte[] bytes) {
    PuzzleFile file;
    try {
      file = PuzzleFiles.open(name, bytes);
    } catch (PuzzleFileException refusal) {
      return new Reading(name, List.of(), List.of(String.valueOf(refusal.getMessage())));
    }
    List<Puzzle> puzzles = new ArrayList<>();
    List<String> faults = new ArrayList<>();
    for (int i = 0; i < file.count(); i++) {
      try {
        puzzles.add(file.read(i));
      } catch (PuzzleFileException refusal) {
        faults.add(String.valueOf(refusal.getMessage()));
      }
    }
    return new Reading(file.title(), puzzles, faults);
  }

  /** How many puzzles the file holds, playable or not. */
  int count() {
    return puzzles.size() + faults.size();
  }
}
