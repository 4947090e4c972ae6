package calcitesuggest.driver.files.base;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

/** The threads that parse the next part of a long file while its reader works through this one. */
public final class Parsers {
    /** On two cores, the common pool would start a thread for every task. */
    public static final Executor POOL = Executors.newCachedThreadPool(new ThreadFactoryBuilder()
            .setDaemon(true)
            .setNameFormat("suggest-parser")
            .build());

    private Parsers() {}
}
