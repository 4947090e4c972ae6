package calcitesuggest.driver;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The same query gives the same rows on a file as on literal rows. Databases have a suite of their own. */
class PushdownTest {
    @RegisterExtension
    final Playground sql = new Playground();

    @BeforeEach
    void table() {
        sql.csv("t", "n,s,x,d / " + String.join(" / ", sql.lines("SELECT * FROM " + SameRows.AS_VALUES)));
    }

    @ParameterizedTest
    @MethodSource("calcitesuggest.driver.SameRows#queries")
    void agreesWithTheEngine(String query) {
        assertThat(sql.lines(query.replace("$", "t")))
                .isNotEmpty()
                .isEqualTo(sql.lines(query.replace("$", SameRows.AS_VALUES)));
    }

    @ParameterizedTest
    @MethodSource("calcitesuggest.driver.SameRows#failures")
    void failsWhereTheEngineDoes(String query) {
        SameRows.assertFails(sql.connection(), query.replace("$", SameRows.AS_VALUES));
        SameRows.assertFails(sql.connection(), query.replace("$", "t"));
    }

    @Test
    void runsAllThatNoDatabaseTakesAsOneStatement() {
        sql.h2("CREATE TABLE u (n INT, m INT)");
        String query =
                "SELECT UPPER(a.s), STDDEV(b.x), RANK() OVER (ORDER BY MAX(m)) FROM t a, RESHAPE(t, 'fill_down(n)') b, db.u WHERE a.n = b.n AND u.n = a.n AND m > 1 GROUP BY a.s";

        assertThat(sql.lines("EXPLAIN " + query).get(0))
                .startsWith("SourceQuery(in=[DuckDB]")
                .containsOnlyOnce("in=[DuckDB]")
                .contains("FunctionRows(call=[RESHAPE(", "SourceQuery(in=[db], plan=[LogicalFilter(")
                .doesNotContain("CalciteQuery");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"SELECT * FROM SUGGEST_GROUPBY(t)", "SELECT column_name FROM PROFILE(t) LIMIT 1", "SELECT 1"})
    void needsNoEngineForABareCall(String query) {
        assertThat(sql.lines("EXPLAIN " + query).get(0)).doesNotContain("DuckDB", "CalciteQuery");
    }
}
