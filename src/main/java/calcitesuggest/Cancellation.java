package calcitesuggest;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** How the thread's current work learns that it is no longer wanted. Long loops call {@link #poll}. */
public final class Cancellation {
    /** Says whether work is still wanted. */
    @FunctionalInterface
    public interface Signal {
        /** Throws if it is not. */
        void check();
    }

    private static final ThreadLocal<@Nullable Signal> CURRENT = new ThreadLocal<>();

    private Cancellation() {}

    public static Optional<Signal> signal() {
        return Optional.ofNullable(CURRENT.get());
    }

    public static void poll() {
        Signal signal = CURRENT.get();
        if (signal != null) {
            signal.check();
        }
    }

    /** Does some work that heeds this signal. */
    public static <T> T during(Signal signal, Supplier<T> work) {
        Signal outer = CURRENT.get();
        CURRENT.set(signal);
        try {
            return work.get();
        } finally {
            CURRENT.set(outer);
        }
    }
}
