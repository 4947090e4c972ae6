package calcitesuggest.driver;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class CancellingTest {
    /** TIDY reads its table to learn its own columns. */
    private static final String ENDLESS_TO_PLAN =
            "SELECT * FROM TIDY((WITH RECURSIVE t(n) AS (VALUES 1 UNION ALL SELECT n FROM t) SELECT COUNT(*) FROM t))";

    @RegisterExtension
    final Playground sql = new Playground();

    @Test
    void aTimeOutReachesPlanning() throws SQLException {
        Statement statement = sql.connection().createStatement();
        statement.setQueryTimeout(1);

        assertThatThrownBy(() -> statement.execute(ENDLESS_TO_PLAN))
                .hasStackTraceContaining("The statement timed out.");
    }

    @Test
    void theFlagReachesPlanning() throws SQLException {
        Statement statement = sql.connection().createStatement();
        AtomicBoolean flag = Cancelling.flag(statement);
        CompletableFuture.delayedExecutor(500, TimeUnit.MILLISECONDS).execute(() -> flag.set(true));

        assertThatThrownBy(() -> statement.execute(ENDLESS_TO_PLAN))
                .hasStackTraceContaining("The statement was cancelled.");
    }
}
