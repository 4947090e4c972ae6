package calcitesuggest.driver;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Types lose nothing, and what DuckDB has no operator for is still computed rightly. */
class ExactValuesTest {

    @RegisterExtension
    final Playground sql = new Playground();

    @BeforeEach
    void tables() {
        sql.csv("january", "id,price / 1,10.5 / 2,19.9");
        sql.csv("february", "id,price / 3,10.99");
        sql.csv(
                "events",
                "id,at_time,n / 1,2024-01-01 10:00:00.000001,1700000001 / 2,2024-01-05 10:00:00.000002,1700000002 / 3,2024-01-20 10:00:00,1700000003");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            SELECT price FROM january UNION ALL SELECT price FROM february # 10.50 / 19.90 / 10.99
            SELECT COUNT(*) FROM january WHERE price >= 19.99 OR price IN (10.54, 3) # 0
            SELECT COALESCE(NULLIF(j.price, 10.5), f.price) FROM january j, february f # 10.99 / 19.90
            SELECT STDDEV(n) FROM events # 1.0
            SELECT DATE '1582-10-07' + id FROM february # 1582-10-10
            SELECT SUM(id) OVER (ORDER BY at_time RANGE INTERVAL '7' DAY PRECEDING) FROM events ORDER BY id # 1 / 3 / 3
            SELECT CAST(2.5 AS INT), CAST(-2.5 AS INT), CAST(10.99 AS DECIMAL(9, 1)), ROUND(2.01 / 2, 2), 7 / 2 # 3,-3,11.0,1.01,3
            SELECT SUM(CAST(n AS INTEGER)) FROM events # 5100000006
            SELECT id FROM january WHERE id <> 1 AND price / (id - 1) > 1 # 2
            SELECT COUNT(DISTINCT x), MAX(x) FROM (VALUES (0e0), (-1e0 * 0), (CAST('NaN' AS DOUBLE)), (0e0 / 0)) AS v (x) # 2,NaN
            SELECT at_time FROM READ(events) WHERE at_time > TIMESTAMP '2024-01-05 10:00:00.000001' # 2024-01-05 10:00:00.000002 / 2024-01-20 10:00:00
            SELECT SOUNDEX('Robert'), JSON_VALUE('{"a": 1}', '$.a'), INITCAP('a b'), MAP['k', price]['k'] FROM february # R163,1,A B,10.99
            SELECT JSON_ARRAYAGG(id), SUM(price), AVG(id), CARDINALITY(COLLECT(id)) FROM january # [1,2],30.4,1.5,2
            SELECT CAST(window_start AS DATE), SUM(id) FROM TABLE(TUMBLE((SELECT id, CAST(at_time AS TIMESTAMP(3)) AS t FROM events WHERE id > 1), DESCRIPTOR(t), INTERVAL '1' DAY)) GROUP BY 1 ORDER BY 1 # 2024-01-05,2 / 2024-01-20,3
            SELECT j.id, f.id AS other FROM (SELECT *, 1 AS k FROM february) f ASOF JOIN (SELECT *, 1 AS k FROM january) j MATCH_CONDITION f.price >= j.price ON f.k = j.k # 1,3
            SELECT REGEXP_EXTRACT('price: 12', '(?<=: )[0-9]+'), TIMESTAMPDIFF(MONTH, DATE '2024-01-31', DATE '2025-01-31') # 12,12
            SELECT INITCAP('éMILE o''hara'), WIDTH_BUCKET(0.3, 0, 1, 10), WIDTH_BUCKET(1, 0, 1, 10), CORR(id, price) FROM february # Émile O'Hara,4,11,
            SELECT FLOOR(0.3 / 0.1), AVG(x) = 0.2, MAX(x) / 0.1 = 3 FROM (VALUES 0.1, 0.2, 0.3) AS v (x) # 3.0,true,true
            SELECT UPPER(g), COUNT(*) FROM (SELECT 'a' AS g) a FULL JOIN (SELECT 'b' AS g) b USING (g) WHERE g > '' GROUP BY UPPER(g) ORDER BY UPPER(g) # A,1 / B,1
            SELECT COUNT(LPAD(NULLIF(CAST(id AS TEXT), '1'), 3, '0')) FROM january # 1
            SELECT id FROM january WHERE RPAD(NULLIF(CAST(id AS TEXT), '1'), 3) IS NULL # 1
            WITH RECURSIVE r(m) AS (SELECT 1.5 UNION ALL SELECT m * 10 FROM r WHERE m < 100) SELECT MAX(m) FROM r # 150.0
            SELECT LAG(0.5, 1, 19.9) OVER (ORDER BY id) FROM february # 19.9
            SELECT EXTRACT(YEAR FROM DATE '2024-02-29') + id IN (3, 2027.0), COUNT(*) FROM february GROUP BY 1 # true,1
            WITH january AS (SELECT id + 1 AS id FROM january) SELECT MAX(id) FROM january # 3
            """)
    void gives(String query, String rows) {
        assertThat(String.join(" / ", sql.lines(query))).isEqualTo(rows);
    }

    @Test
    void givesMicrosecondsThroughJdbc() throws SQLException {
        try (ResultSet rows = sql.connection()
                .createStatement()
                .executeQuery("SELECT at_time, TIMESTAMP '1969-12-31 23:59:59.999999' AS early FROM events")) {
            rows.next();

            assertThat(rows.getString("at_time")).isEqualTo("2024-01-01 10:00:00.000001");
            assertThat(rows.getTimestamp(1).getNanos()).isEqualTo(1000);
            assertThat(((Timestamp) rows.getObject("early")).toLocalDateTime()).isEqualTo("1969-12-31T23:59:59.999999");
        }
    }

    @Test
    void readsParquetsLastDayAndMicroseconds() throws SQLException {
        try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:")) {
            duckDb.createStatement()
                    .execute(
                            "COPY (SELECT TIMESTAMP '9999-12-31 23:59:59.999999' AS valid_to, DATE '9999-12-31' AS d) TO '"
                                    + sql.folder().resolve("p.parquet") + "'");
        }

        assertThat(sql.lines("SELECT valid_to, d, valid_to > d FROM p"))
                .containsExactly("9999-12-31 23:59:59.999999,9999-12-31,true");
    }

    @Test
    void comparesAParameterAsItWasGiven() throws SQLException {
        try (PreparedStatement query = sql.connection()
                .prepareStatement("SELECT COUNT(*) FROM january WHERE price >= ? OR id = ? OR price * ? < 11.2875")) {
            query.setBigDecimal(1, new BigDecimal("19.94"));
            query.setDouble(2, 1.4);
            query.setDouble(3, 1.075);
            ResultSet rows = query.executeQuery();
            rows.next();

            assertThat(rows.getLong(1)).isZero();
        }
    }
}
