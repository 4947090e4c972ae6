package calcitesuggest.driver.source;

import java.sql.SQLException;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;

/** DuckDB's SQL, for the engine that holds the files and for a user's database. */
public final class DuckDbDialect extends SourceDialect {
    public static final SourceDialect INSTANCE = new DuckDbDialect();

    private static final String RUN_TO_THE_END = "EXPLAIN ANALYZE ";

    private DuckDbDialect() {
        super(
                "\"",
                EnumSet.complementOf(EnumSet.of(Ability.ORDERED_QUERIES)),
                Map.of(
                        Operation.INTEGER_DIVISION,
                        "$0 // $1",
                        Operation.DECIMAL_DIVISION,
                        "CASE WHEN $1 = 0 AND $0 IS NOT NULL THEN error('Division by zero') ELSE $0 / $1 END",
                        Operation.DOUBLE_DIVISION,
                        "$0 / $1",
                        Operation.CONCAT,
                        "$0 || $1",
                        Operation.LIKE,
                        "$0 LIKE $1",
                        Operation.LOWER,
                        "LOWER($0)",
                        Operation.SAFE_INTEGER,
                        "TRY_CAST(regexp_extract($0, $1, 1) AS BIGINT)",
                        Operation.AMONG,
                        "$0 IN (SELECT CAST(unnest(string_split($1, ',')) AS BIGINT))",
                        Operation.UNNEST,
                        "unnest([$0])",
                        Operation.ROW_HASH,
                        "hash(hash([$0])) % 1073741824 / 1073741824e0"));
    }

    /** Its driver loses the reason when a streamed result fails. */
    @Override
    public Optional<String> queryForCause(SQLException failure, String query) {
        return String.valueOf(failure.getMessage()).endsWith("Invalid result set") && !query.startsWith(RUN_TO_THE_END)
                ? Optional.of(RUN_TO_THE_END + query)
                : Optional.empty();
    }
}
