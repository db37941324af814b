package dev.cartouche.runtime.store;

import dev.cartouche.core.port.StorageFailure;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;

/** A refusal that a file caused. It reads as "{@code attempt}: no such file." */
public final class FileRefusal extends StorageFailure {
  public FileRefusal(String attempt, IOException cause) {
    super(attempt + ": " + reason(cause) + ".");
    initCause(cause);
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
