package mode13.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("mode13/testing/"))
            .importPackages("mode13");

    @Test
    void modulesDependOnlyOnThoseBeforeThem() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .ensureAllClassesAreContainedInArchitecture()
                .layer("emulator")
                .definedBy("mode13.emulator..")
                .layer("dos-shim")
                .definedBy("mode13.dos..")
                .layer("debugger")
                .definedBy("mode13.debugger..")
                .layer("maze")
                .definedBy("mode13.maze..")
                .layer("app")
                .definedBy("mode13.app..")
                .whereLayer("emulator")
                .mayNotAccessAnyLayer()
                .whereLayer("dos-shim")
                .mayOnlyAccessLayers("emulator")
                .whereLayer("debugger")
                .mayOnlyAccessLayers("emulator", "dos-shim")
                .whereLayer("maze")
                .mayNotAccessAnyLayer()
                .check(MAIN);
    }

    @Test
    void packagesFormNoCycles() {
        slices().matching("mode13.(**)").should().beFreeOfCycles().check(MAIN);
    }

    @Test
    void theEmulatorKnowsNothingOfFilesOrTheWallClock() {
        noClasses()
                .that()
                .resideInAPackage("mode13.emulator..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.nio.file..")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(MAIN);
    }

    @Test
    void devicesAndServicesKnowNoEngine() {
        noClasses()
                .that()
                .resideInAnyPackage("mode13.emulator..", "mode13.dos..")
                .and()
                .resideOutsideOfPackages("mode13.emulator.jvm..", "mode13.emulator.unicorn..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("mode13.emulator.jvm..", "mode13.emulator.unicorn..")
                .check(MAIN);
    }

    @Test
    void onlyWindowsUseJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("mode13.app.window..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(MAIN);
    }
}
