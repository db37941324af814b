package dev.cartouche.runtime.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;

/** A file that only its owner can read, from before it has any content. */
public final class SecretFile {
  private SecretFile() {}

  /** Fails if anything has the name already, even a link. */
  public static void create(Path file, byte[] content) throws IOException {
    boolean posix = file.getFileSystem().supportedFileAttributeViews().contains("posix");
    if (posix) {
      Files.createFile(
          file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
    } else {
      Files.createFile(file);
    }
    try {
      if (!posix) {
        keepToThisUser(file);
      }
      Files.write(file, content, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
    } catch (IOException e) {
      Trees.delete(file);
      throw e;
    }
  }

  private static void keepToThisUser(Path file) throws IOException {
    AclFileAttributeView rights = Files.getFileAttributeView(file, AclFileAttributeView.class);
    rights.setAcl(
        List.of(
            AclEntry.newBuilder()
                .setType(AclEntryType.ALLOW)
                .setPrincipal(rights.getOwner())
                .setPermissions(AclEntryPermission.values())
                .build()));
  }
}
