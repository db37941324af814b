package dev.cartouche.export.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import org.teavm.backend.wasm.WasmGCTarget;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.extension.spi.substitution.SubstitutionPolicy;
import org.teavm.model.PreOptimizingClassHolderSource;
import org.teavm.model.ReferenceCache;
import org.teavm.parsing.ClasspathClassHolderSource;
import org.teavm.parsing.substitution.DefaultSubstituteClassNameMapping;
import org.teavm.vm.MemoryBuildTarget;
import org.teavm.vm.TeaVM;
import org.teavm.vm.TeaVMBuilder;
import org.teavm.vm.TeaVMOptimizationLevel;

/** One run of TeaVM. */
final class Compilation {
  private final MemoryBuildTarget output = new MemoryBuildTarget();
  private final TeaVM vm;

  Compilation(String mainClass, ClassPath path, int directBufferBytes) {
    boolean obfuscated = !Boolean.getBoolean(WasmCompiler.DEBUG);
    WasmGCTarget target = new WasmGCTarget();
    target.setObfuscated(obfuscated);
    target.setStrict(true);
    target.setBufferHeapMinSize(directBufferBytes);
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
    vm.add(new JomlWithoutUnsafe());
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

  void run() {
    vm.build(output, WasmCompiler.PROGRAM);
  }

  List<String> gaps() {
    return vm.getProblemProvider().getSevereProblems().stream()
        .map(
            problem -> {
              DefaultProblemTextConsumer text = new DefaultProblemTextConsumer();
              problem.render(text);
              return text.getText()
                  + (problem.getLocation() == null
                      ? ""
                      : ", in " + problem.getLocation().getMethod());
            })
        .distinct()
        .sorted()
        .toList();
  }

  byte[] program() {
    return output.getContent(WasmCompiler.PROGRAM);
  }
}
