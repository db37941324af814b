package dev.cartouche.runtime;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;

/** Something that cannot be done. Its message is for the player, and names the cause. */
public final class Refusal extends RuntimeException {
  public Refusal(String message) {
    super(message);
  }

  /** Reads as "{@code attempt}: no such file." */
  public Refusal(String attempt, IOException cause) {
    super(attempt + ": " + reason(cause) + ".", cause);
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }

  /** In words, since several of these exceptions carry only a path. */
  private static String reason(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "no such file";
    } else if (failure instanceof AccessDeniedException) {
      return "permission denied";
    } else if (failure instanceof FileAlreadyExistsException
        || failure instanceof NotDirectoryException) {
      return failure.getMessage() + " is in the way";
    } else if (failure instanceof FileSystemException system && system.getReason() != null) {
      return system.getReason();
    }
    return String.valueOf(failure.getMessage());
  }
}
