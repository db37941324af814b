package dev.cartouche.export.compile;

import static java.util.Objects.requireNonNull;
import static org.teavm.vm.TeaVMProgressFeedback.CANCEL;
import static org.teavm.vm.TeaVMProgressFeedback.CONTINUE;

import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;
import org.teavm.backend.wasm.WasmGCTarget;
import org.teavm.backend.wasm.model.WasmModule;
import org.teavm.extension.spi.substitution.SubstitutionPolicy;
import org.teavm.model.PreOptimizingClassHolderSource;
import org.teavm.model.ReferenceCache;
import org.teavm.parsing.ClasspathClassHolderSource;
import org.teavm.parsing.substitution.DefaultSubstituteClassNameMapping;
import org.teavm.vm.MemoryBuildTarget;
import org.teavm.vm.TeaVM;
import org.teavm.vm.TeaVMBuilder;
import org.teavm.vm.TeaVMOptimizationLevel;
import org.teavm.vm.TeaVMPhase;
import org.teavm.vm.TeaVMProgressFeedback;
import org.teavm.vm.TeaVMProgressListener;

/** One run of TeaVM. */
final class Compilation {
  private final MemoryBuildTarget output = new MemoryBuildTarget();
  private final boolean obfuscated = !Boolean.getBoolean(WasmCompiler.DEBUG);
  private final TeaVM vm;
  private final GapFinder gaps;
  private final TrapFinder traps;
  private @Nullable WasmModule module;
  private List<String> warnings = List.of();

  Compilation(String mainClass, ClassPath path, int directBufferBytes) {
    WasmGCTarget target = new WasmGCTarget();
    target.setObfuscated(obfuscated);
    target.setStrict(true);
    target.setBufferHeapMinSize(directBufferBytes);
    target.contributeToCodeGen((context, registry) -> module = context.module());
    ReferenceCache references = new ReferenceCache();
    vm =
        new TeaVMBuilder(target)
            .setReferenceCache(references)
            .setClassLoader(ClassPath.HOST)
            .setResourceProvider(path)
            .setClassSource(
                new PreOptimizingClassHolderSource(
                    new ClasspathClassHolderSource(path, references, classLibrary())))
            .setObfuscated(obfuscated)
            .setStrict(true)
            .build();
    vm.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
    vm.installPlugins();
    vm.add(new Patcher());
    vm.add(new OperationChecker());
    vm.add(RecordMethods.BOOTSTRAP, new RecordMethods());
    vm.add(new JomlWithoutUnsafe());
    gaps = new GapFinder(path, vm.getDependencyClassSource());
    traps = new TrapFinder(path);
    vm.add(gaps);
    vm.add(traps);
    vm.setEntryPoint(mainClass);
  }

  /** Our classes come first, so that they can replace TeaVM's as well as add to them. */
  private static DefaultSubstituteClassNameMapping classLibrary() {
    List<SubstitutionPolicy> policies = new ArrayList<>();
    policies.add(
        sink ->
            sink.selectClasses(name -> name.startsWith("java."))
                .replacePackage("java", "dev.cartouche.web.classlib")
                .simpleNamePrefix("T"));
    ServiceLoader.load(SubstitutionPolicy.class, ClassPath.HOST).forEach(policies::add);
    return DefaultSubstituteClassNameMapping.createWithPolicies(policies);
  }

  /** Finds what the program can reach, and goes no further. */
  Findings analyse() {
    return run(false);
  }

  /** Makes the {@link #program} too, unless there are gaps. */
  Findings compile() {
    return run(true);
  }

  private Findings run(boolean whole) {
    vm.setProgressListener(
        new TeaVMProgressListener() {
          @Override
          public TeaVMProgressFeedback phaseStarted(TeaVMPhase phase, int count) {
            if (phase != TeaVMPhase.COMPILING) {
              return CONTINUE;
            }
            // TeaVM forgets the types of variables once it starts to optimise.
            warnings = traps.report(vm.getDependencyInfo());
            return whole && gaps().isEmpty() ? CONTINUE : CANCEL;
          }

          @Override
          public TeaVMProgressFeedback progressReached(int progress) {
            return CONTINUE;
          }
        });
    vm.build(output, WasmCompiler.PROGRAM);
    return new Findings(gaps(), warnings);
  }

  private List<String> gaps() {
    return gaps.report(vm.getDependencyInfo(), vm.getProblemProvider().getSevereProblems());
  }

  byte[] program() {
    byte[] written = output.getContent(WasmCompiler.PROGRAM);
    return obfuscated ? FunctionOrder.regrouped(requireNonNull(module), written) : written;
  }
}
