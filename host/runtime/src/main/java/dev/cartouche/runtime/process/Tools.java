package dev.cartouche.runtime.process;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.guest.GuestTool;
import dev.cartouche.guest.ToolArguments;
import dev.cartouche.runtime.catalog.Entry;
import dev.cartouche.runtime.catalog.PrivateCopy;
import dev.cartouche.runtime.store.FileRefusal;
import dev.cartouche.runtime.store.Folders;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Runs a cartridge's own command line, in a process of its own. */
public final class Tools {
  private Tools() {}

  /** Runs it on this process's standard streams, and returns its exit status. */
  public static int run(Folders folders, Entry cartridge, List<String> arguments) {
    try {
      List<String> words = new ArrayList<>();
      words.add(PrivateCopy.of(cartridge.jar(), folders).toString());
      words.add(cartridge.cartridge().id());
      words.addAll(arguments);
      List<String> command = GuestCommand.of(GuestTool.class);
      command.addAll(ToolArguments.encode(words));
      return GuestCommand.builder(command).inheritIO().start().waitFor();
    } catch (IOException e) {
      throw new FileRefusal("Could not start the tool", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new Refusal("The tool was interrupted.");
    }
  }
}
