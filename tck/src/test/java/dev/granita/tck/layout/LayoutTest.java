package dev.granita.tck.layout;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.name;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.lang.classfile.constantpool.DynamicConstantPoolEntry;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Imports go one way: a package may use only those that come before it in {@link #MODULES}. */
class LayoutTest {
  record Part(String module, List<String> packages) {
    Part(String module, String packages) {
      this(module, Stream.of(packages.split(" ")).map(p -> "dev.granita." + p).toList());
    }

    Path classes() {
      return Path.of(System.getProperty("granita.root"), module, "target", "classes");
    }
  }

  private static final List<Part> MODULES =
      List.of(
          new Part("api", "continuation value embedded"),
          new Part("runtime", "classfile verify model memory thread limit sync link os vm"),
          new Part(
              "nodes",
              "base expression call control interop eval source tool intrinsic varhandle translate"),
          new Part("language", "indy natives aot boot"),
          new Part("launcher", "launcher"));

  private static final List<String> PACKAGES =
      MODULES.stream().flatMap(part -> part.packages().stream()).toList();

  private static final JavaClasses CLASSES =
      new ClassFileImporter().importPaths(MODULES.stream().map(Part::classes).toList());

  /** A listed package stands for its subpackages too. */
  private static String[] withSubpackages(List<String> packages) {
    return packages.stream().map(name -> name + "..").toArray(String[]::new);
  }

  @ParameterizedTest
  @FieldSource("MODULES")
  void aModuleHoldsOnlyItsListedPackages(Part part) {
    classes()
        .should()
        .resideInAnyPackage(withSubpackages(part.packages()))
        .allowEmptyShould(true)
        .check(new ClassFileImporter().importPath(part.classes()));
  }

  @ParameterizedTest
  @FieldSource("PACKAGES")
  void aPackageImportsNoLaterOne(String name) {
    List<String> later = PACKAGES.subList(PACKAGES.indexOf(name) + 1, PACKAGES.size());
    noClasses()
        .that()
        .resideInAPackage(name + "..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(withSubpackages(later))
        .allowEmptyShould(true)
        .check(CLASSES);
  }

  @Test
  void theLauncherUsesOnlyPublicApis() {
    classes()
        .that()
        .resideInAPackage("dev.granita.launcher")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "dev.granita.launcher",
            "java..",
            "com.sun.management",
            "com.oracle.truffle.api",
            "org.graalvm..",
            "org.jspecify..")
        .check(CLASSES);
  }

  /** The API is guest code. The VM reads its class files, and never links against them. */
  @Test
  void theVmDoesNotImportTheApi() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.granita.continuation")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.granita.continuation")
        .check(CLASSES);
  }

  /** The library's own method is not safe for threads that link one class's call sites at once. */
  @Test
  void bootstrapMethodsAreReadUnderALock() {
    noClasses()
        .that()
        .doNotHaveFullyQualifiedName("dev.granita.classfile.ClassFiles")
        .should()
        .callMethodWhere(
            target(name("bootstrap"))
                .and(target(owner(assignableTo(DynamicConstantPoolEntry.class)))))
        .check(CLASSES);
  }

  /** NullAway checks only what is marked, so a forgotten mark would go unnoticed. */
  @Test
  void everyPackageIsNullMarked() {
    List<String> unmarked =
        CLASSES.stream()
            .filter(type -> !type.getPackage().isAnnotatedWith(NullMarked.class))
            .map(JavaClass::getPackageName)
            .distinct()
            .toList();
    assertEquals(List.of(), unmarked);
  }
}
