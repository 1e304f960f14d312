package mode13.testing;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.LifecycleContext;
import net.jqwik.api.lifecycle.SkipExecutionHook;
import org.opentest4j.TestAbortedException;

/** {@link Needs} for a property: jqwik counts a failed assumption as a failure, so the skip has to come first. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@AddLifecycleHook(Requires.Skip.class)
public @interface Requires {
    Tool value();

    enum Tool {
        NASM(Nasm::require),
        UNICORN(Needs::unicorn);

        private final Runnable check;

        Tool(Runnable check) {
            this.check = check;
        }
    }

    final class Skip implements SkipExecutionHook {
        @Override
        public SkipResult shouldBeSkipped(LifecycleContext context) {
            try {
                context.findAnnotation(Requires.class)
                        .orElseThrow()
                        .value()
                        .check
                        .run();
                return SkipResult.doNotSkip();
            } catch (TestAbortedException absent) {
                return SkipResult.skip(absent.getMessage());
            }
        }
    }
}
