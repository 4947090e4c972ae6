package calcitesuggest.driver.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import calcitesuggest.Cancellation;
import calcitesuggest.driver.Playground;
import calcitesuggest.driver.files.base.WatchedStream;
import calcitesuggest.udfs.files.Rereadable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.calcite.jdbc.CalciteConnection;
import org.apache.calcite.schema.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A query gives one whole version of a file, or fails. */
class ChangingFileTest {
    private static final int ROWS = 400_000;

    @RegisterExtension
    final Playground sql = new Playground();

    private static String rows(String cell, int count) {
        return "id,n\n" + ("1," + cell + "\n").repeat(count);
    }

    @Test
    void aRewriteOfTheSameSizeAndTimeIsNoticed() throws IOException {
        Path file = sql.file("t.csv", rows("0", 3));
        FileTime time = Files.getLastModifiedTime(file);
        for (int n = 1; n < 10; n++) {
            Files.setLastModifiedTime(Files.writeString(file, rows("" + n, 3)), time);
            assertThat(sql.lines("SELECT MAX(n) FROM t")).containsExactly("" + n);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"SELECT * FROM t", "SELECT n FROM t LIMIT 9000", "SELECT n FROM READ(t, nulls => 'x')"})
    void noRowComesFromAFileThatIsRewrittenMeanwhile(String query) throws SQLException {
        for (String rewritten : List.of(rows("2", ROWS), rows("1", 5000))) {
            sql.file("t.csv", rows("1", ROWS));
            try (Statement statement = sql.connection().createStatement()) {
                ResultSet result = statement.executeQuery(query);
                assertThat(result.next()).isTrue();
                sql.file("t.csv", rewritten);
                Set<Long> seen = new HashSet<>();
                assertThatThrownBy(() -> {
                            while (result.next()) {
                                seen.add(result.getLong("n"));
                            }
                        })
                        .hasStackTraceContaining("t.csv changed while it was read");
                assertThat(seen).containsExactly(1L);
            }
        }
    }

    @Test
    void aFileThatIsCutDuringItsScanFailsTheStatement() {
        sql.file("t.csv", rows("1", ROWS));
        AtomicBoolean isCut = new AtomicBoolean();
        Cancellation.Signal cutter = () -> {
            if (WatchedStream.progress()
                            .filter(read -> read.matches(".* [1-8].%"))
                            .isPresent()
                    && !isCut.getAndSet(true)) {
                sql.file("t.csv", rows("1", 10));
            }
        };
        Table table = sql.connection() instanceof CalciteConnection local
                ? local.getRootSchema().subSchemas().get("main").tables().get("t")
                : null;
        assertThatThrownBy(() -> Cancellation.during(cutter, () -> ((Rereadable) table).columns()))
                .hasMessageContaining("changed while it was read");
        assertThat(sql.lines("SELECT COUNT(*) FROM t")).containsExactly("10");
    }
}
