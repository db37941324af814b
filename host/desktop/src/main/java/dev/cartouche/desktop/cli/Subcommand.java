package dev.cartouche.desktop.cli;

import java.util.Objects;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** A named command, which gives its exit code. */
abstract class Subcommand implements IntSupplier {
  @Spec @Nullable CommandSpec spec;
  @ParentCommand @Nullable ShelfCommand parent;

  final ShelfCommand parent() {
    return Objects.requireNonNull(parent);
  }

  final CommonOptions options() {
    return parent().options;
  }

  final ParameterException wrongUsage(String cause) {
    return new ParameterException(Objects.requireNonNull(spec).commandLine(), cause);
  }
}
