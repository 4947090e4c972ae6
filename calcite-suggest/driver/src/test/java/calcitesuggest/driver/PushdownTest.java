package calcitesuggest.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The same query gives the same rows on a file, on a database, and when Calcite computes it all. */
class PushdownTest {
    private static final String ROWS =
            "(1, 'b', 2.50, DATE '2024-03-10'), (2, 'B', -1.25, DATE '2023-12-31'), (3, 'a ', NULL, NULL),"
                    + " (7, NULL, 10.00, DATE '2024-03-10'), (-7, 'Łódź', 0.05, DATE '2024-11-01')";

    @RegisterExtension
    final Playground sql = new Playground();

    @BeforeEach
    void tables() {
        sql.csv(
                "t",
                "n,s,x,d / 1,b,2.50,2024-03-10 / 2,B,-1.25,2023-12-31 / 3,a ,, / 7,,10.00,2024-03-10 / -7,Łódź,0.05,2024-11-01");
        sql.h2("CREATE TABLE t (n INT, s VARCHAR(9), x DECIMAL(9, 2), d DATE); INSERT INTO t VALUES " + ROWS);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT n / 2, -n, n * x, x / n, x + 1, MOD(n, 4) FROM $ ORDER BY n",
                "SELECT n FROM $ WHERE n / 2 = 3",
                "SELECT s FROM $ ORDER BY s",
                "SELECT n FROM $ ORDER BY x DESC, n LIMIT 2 OFFSET 1",
                "SELECT SUM(n), AVG(n), AVG(x), SUM(x), SUM(n) / 4, MIN(s), MAX(d), COUNT(DISTINCT d) FROM $",
                "SELECT COUNT(*), SUM(c) FROM (SELECT d, COUNT(*) AS c FROM $ GROUP BY d)",
                "SELECT d, SUM(x) FILTER (WHERE n > 1) FROM $ GROUP BY d HAVING COUNT(*) > 0 ORDER BY d",
                "SELECT EXTRACT(QUARTER FROM d), FLOOR(d TO MONTH), CAST(d AS VARCHAR), CAST(x AS INT) FROM $ ORDER BY n",
                "SELECT CASE WHEN s IN ('b', 'Łódź') THEN 'yes' ELSE 'no' END, LOWER(TRIM(s)) || '!' FROM $ ORDER BY n",
                "SELECT n FROM $ WHERE s NOT IN ('b', 'a') OR s LIKE '_ód%' OR d BETWEEN DATE '2024-01-01' AND DATE '2024-04-01' ORDER BY n",
                "SELECT a.n, b.n AS m FROM $ a FULL JOIN $ b ON a.n = -b.n ORDER BY 1, 2",
                "SELECT * FROM $ a LEFT JOIN $ b ON a.d = b.d AND a.n < b.n ORDER BY a.n",
                "SELECT n FROM $ a WHERE EXISTS (SELECT 1 FROM $ b WHERE b.d = a.d AND b.n <> a.n) ORDER BY n",
                "SELECT n FROM $ WHERE n NOT IN (SELECT n + 1 FROM $) ORDER BY n",
                "SELECT n FROM $ UNION SELECT x FROM $ EXCEPT SELECT 2 ORDER BY 1",
                "SELECT n, NULL AS z FROM $ UNION ALL SELECT n, d FROM $ ORDER BY 1, 2",
                "SELECT n, SUM(x) OVER (ORDER BY n), RANK() OVER (ORDER BY d) FROM $ ORDER BY n",
                "SELECT * FROM (SELECT d, s, x FROM $) PIVOT (SUM(x) FOR s IN ('b' AS b, 'Łódź' AS l)) ORDER BY d",
                "SELECT d, COUNT(*) FROM $ GROUP BY ROLLUP(d) ORDER BY 1, 2",
                "SELECT COUNT(*) FROM $ WHERE FALSE",
            })
    void agreesWithCalcite(String query) {
        String values = "(SELECT CAST(n AS BIGINT) AS n, CAST(s AS VARCHAR) AS s, CAST(x AS DECIMAL(38, 2)) AS x, d"
                + " FROM (VALUES " + ROWS + ") AS v (n, s, x, d))";
        List<String> expected = sql.lines(query.replace("$", values));

        assertThat(expected).isNotEmpty();
        assertThat(sql.lines(query.replace("$", "t"))).isEqualTo(expected);
        assertThat(sql.lines(query.replace("$", "db.t"))).isEqualTo(expected);
    }

    @Test
    void sendsAWholeQueryToItsSource() {
        String query = "SELECT a.d, SUM(b.x) FROM t a, t b WHERE a.n = b.n GROUP BY a.d ORDER BY 1";
        assertThat(sql.lines("EXPLAIN PLAN FOR " + query).get(0)).startsWith("SourceQuery");
    }

    @Test
    void joinsAFileToADatabase() {
        assertThat(sql.lines("SELECT COUNT(*) FROM t JOIN db.t d ON t.d = d.d")).containsExactly("6");
    }

    @ParameterizedTest
    @ValueSource(strings = {"t", "db.t", "(VALUES CAST(7 AS BIGINT)) AS v (n)"})
    void failsOnOverflow(String table) {
        assertThatThrownBy(() -> sql.query("SELECT n * 9000000000000000000 FROM " + table))
                .hasStackTraceContaining(table.equals("db.t") ? "out of range" : "verflow");
    }
}
