package balas.cli;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertEquals;

import balas.jit.backend.machine.MachineBackend;
import balas.jit.region.Downcall;
import balas.ruby.host.Host;
import balas.ruby.host.Platform;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.object.RubyBasicObject;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.MethodModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rules for the whole product, which only this module sees. */
class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(location -> !location.matches(Pattern.compile(".*/test-[a-z]+/.*")))
          .importPackages("balas.jit", "balas.crowny", "balas.ruby", "balas.cli");

  /** HotSpot leaves a longer method in its interpreter. */
  private static final int LONGEST_COMPILED_METHOD = 8000;

  /** The members of the JDK that reach the operating system. */
  private static final Pattern SYSTEM_ACCESS =
      Pattern.compile(
          String.join(
              "|",
              "java\\.io\\.(File|File(In|Out)putStream|FileReader|FileWriter|RandomAccessFile)\\.[a-z<].*",
              "java\\.nio\\.file\\.(Files|FileSystems)\\..*",
              "java\\.nio\\.channels\\.\\w+\\.open.*",
              "java\\.net\\.(\\w*Socket|URL)\\..*",
              "java\\.lang\\.foreign\\.(Linker|SymbolLookup)\\..*",
              "java\\.lang\\.Process(Builder|Handle)\\..*",
              "java\\.lang\\.Runtime\\.(exec|exit|halt)\\(.*",
              "java\\.lang\\.System\\.(in|out|err|(getenv|exit|console|currentTimeMillis)\\(.*)",
              "sun\\.misc\\.Signal\\..*"));

  @ParameterizedTest
  @CsvSource({
    "jit,              ''",
    "crowny,           jit",
    "ruby.host,        ''",
    "ruby.literal,     ''",
    "ruby.parse,       ruby.host",
    "ruby.bytecode,    ruby.literal ruby.parse ruby.host",
    "ruby.runtime,     ruby.literal ruby.parse ruby.host ruby.bytecode jit.tiering",
    "ruby.core,        ruby.literal ruby.parse ruby.host ruby.bytecode jit.tiering ruby.runtime",
    "ruby.stdlib,      ruby.literal ruby.parse ruby.host ruby.bytecode jit.tiering ruby.runtime ruby.core",
    "ruby.capi,        ruby.literal ruby.parse ruby.host ruby.bytecode jit.tiering ruby.runtime ruby.core",
    "ruby.interpreter, ruby.literal ruby.parse ruby.host ruby.bytecode jit.tiering ruby.runtime ruby.core",
    "ruby,             jit",
  })
  void aPackageUsesOnlyThoseBelowIt(String name, String below) {
    String[] allowed =
        Stream.concat(Stream.of(name), Arrays.stream(below.split(" ", -1)))
            .filter(each -> !each.isEmpty())
            .map(each -> "balas." + each + "..")
            .toArray(String[]::new);
    classes()
        .that()
        .resideInAPackage("balas." + name + "..")
        .should()
        .onlyDependOnClassesThat(
            JavaClass.Predicates.resideInAnyPackage(allowed)
                .or(JavaClass.Predicates.resideOutsideOfPackage("balas..")))
        .allowEmptyShould(true)
        .check(PRODUCT);
  }

  @Test
  void theJitUsesOnlyTheJdk() {
    classes()
        .that()
        .resideInAPackage("balas.jit..")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage("balas.jit..", "java..", "jdk.jfr..", "org.jspecify..")
        .check(PRODUCT);
  }

  @Test
  void onlyOnePackageLoadsTheFlightRecorder() {
    noClasses()
        .that()
        .resideOutsideOfPackage("balas.jit.flight")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("jdk.jfr..")
        .check(PRODUCT);
  }

  @Test
  void onlyTheHostTouchesTheOperatingSystem() {
    noClasses()
        .that()
        .resideOutsideOfPackages(
            "balas.ruby.host..", "balas.cli..", "balas.jit.backend.c", "balas.ruby.assembly")
        .and()
        .doNotBelongToAnyOf(MachineBackend.class, Downcall.class)
        .should()
        .accessTargetWhere(
            describe("the target is the system's", ArchitectureTest::reachesTheSystem))
        .check(PRODUCT);
  }

  private static boolean reachesTheSystem(JavaAccess<?> access) {
    return SYSTEM_ACCESS.matcher(access.getTarget().getFullName()).matches();
  }

  @Test
  void staticFieldsAreFinal() {
    fields().that().areStatic().should().beFinal().check(PRODUCT);
  }

  @Test
  void noStaticFieldHoldsWhatBelongsToARuntime() {
    for (Class<?> type :
        List.of(RubyRuntime.class, Context.class, RubyBasicObject.class, Host.class)) {
      noFields()
          .that()
          .areStatic()
          .should()
          .haveRawType(JavaClass.Predicates.assignableTo(type))
          .check(PRODUCT);
    }
  }

  @Test
  void everyMethodIsShortEnoughForHotSpotToCompile() throws IOException {
    List<String> tooLong = new ArrayList<>();
    for (JavaClass type : PRODUCT) {
      try (InputStream in = type.getSource().orElseThrow().getUri().toURL().openStream()) {
        for (MethodModel method : ClassFile.of().parse(in.readAllBytes()).methods()) {
          int length =
              method.findAttribute(Attributes.code()).map(code -> code.codeLength()).orElse(0);
          if (length > LONGEST_COMPILED_METHOD) {
            tooLong.add(type.getName() + "." + method.methodName() + ": " + length);
          }
        }
      }
    }
    assertEquals(List.of(), tooLong);
  }

  @Test
  void onlyPlatformNamesAPort() {
    noClasses()
        .that()
        .resideOutsideOfPackage("balas.ruby.host.linux")
        .and()
        .doNotBelongToAnyOf(Platform.class)
        .should()
        .dependOnClassesThat()
        .resideInAPackage("balas.ruby.host.linux")
        .check(PRODUCT);
  }

  @Test
  void theFamiliesOfCoreDependOnEachOtherOneWay() {
    slices().matching("balas.ruby.core.(*)..").should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void onlyBootingKnowsOfTheCApi() {
    classes()
        .that()
        .resideInAPackage("balas.ruby.capi..")
        .should()
        .onlyHaveDependentClassesThat()
        .resideInAnyPackage("balas.ruby.capi..", "balas.ruby.boot")
        .check(PRODUCT);
  }

  @Test
  void nothingUsesTheStepsOfTheBuild() {
    classes()
        .that()
        .resideInAPackage("balas.ruby.assembly")
        .should()
        .onlyHaveDependentClassesThat()
        .resideInAPackage("balas.ruby.assembly")
        .check(PRODUCT);
  }
}
