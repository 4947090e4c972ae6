package calcitesuggest.driver;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The same query gives the same rows on a file as when Calcite computes it all. Databases have a suite of their own. */
class PushdownTest {
    @RegisterExtension
    final Playground sql = new Playground();

    @BeforeEach
    void table() {
        sql.csv("t", "n,s,x,d / " + String.join(" / ", sql.lines("SELECT * FROM " + SameRows.IN_CALCITE)));
    }

    @ParameterizedTest
    @MethodSource("calcitesuggest.driver.SameRows#queries")
    void agreesWithCalcite(String query) {
        assertThat(sql.lines(query.replace("$", "t")))
                .isNotEmpty()
                .isEqualTo(sql.lines(query.replace("$", SameRows.IN_CALCITE)));
    }

    @ParameterizedTest
    @MethodSource("calcitesuggest.driver.SameRows#failures")
    void failsWhereCalciteDoes(String query) {
        SameRows.assertFails(sql.connection(), query.replace("$", SameRows.IN_CALCITE));
        SameRows.assertFails(sql.connection(), query.replace("$", "t"));
    }

    @Test
    void sendsAWholeQueryToItsSource() {
        String query = "SELECT a.d, SUM(b.x) FROM t a, t b WHERE a.n = b.n GROUP BY a.d ORDER BY 1";
        assertThat(sql.lines("EXPLAIN PLAN FOR " + query).get(0)).startsWith("SourceQuery");
    }
}
