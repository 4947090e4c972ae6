package calcitesuggest.driver.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import calcitesuggest.driver.Playground;
import calcitesuggest.table.DataType;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PostgreSqlTest extends ServerSuite {
    @Override
    String create() throws SQLException {
        url = createIn("postgresql") + "&currentSchema=" + schema;
        run("CREATE COLLATION any_case (provider = icu, locale = 'und-u-ks-level2', deterministic = false)");
        return url;
    }

    @Override
    String adapt(String statement) {
        return statement.replace("code VARCHAR(9)", "code VARCHAR(9) COLLATE any_case");
    }

    @Override
    String killers() {
        return "SELECT 'SELECT pg_terminate_backend(' || pid || ')' FROM pg_stat_activity"
                + " WHERE state = 'active' AND query LIKE '%endless%' AND query NOT LIKE '%1 = 0%'";
    }

    @Override
    List<Odd> oddValues() {
        return List.of(
                new Odd("integer[]", "'{1,2}'", DataType.TEXT, "{1,2}"),
                new Odd(
                        "uuid",
                        "'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11'",
                        DataType.TEXT,
                        "a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11"),
                new Odd("json", "'{\"a\":1}'", DataType.TEXT, "{\"a\":1}"),
                new Odd("timestamptz", "'2024-03-10 04:30:00+02'", DataType.TIMESTAMP, "2024-03-10 02:30:00"),
                new Odd("timestamp", "'2024-03-10 02:30:00.123999'", DataType.TIMESTAMP, "2024-03-10 02:30:00.123999"),
                new Odd("timestamp", "'-infinity'", DataType.TIMESTAMP, "0001-01-01 00:00:00"),
                new Odd("date", "'infinity'", DataType.DATE, "9999-12-31"),
                new Odd("time", "'02:30:00.123999'", DataType.TIME, "02:30:00.123999"),
                new Odd("timetz", "'02:30:00+02'", DataType.TEXT, "02:30:00+02"),
                new Odd("interval", "'3 days'", DataType.TEXT, "3 days"),
                new Odd("numeric", "12345678901234567890.25", DataType.DECIMAL, "12345678901234567890.25"),
                new Odd("numeric", "'NaN'", DataType.DOUBLE, "NaN"),
                new Odd("numeric(9, 2)", "'NaN'", DataType.DECIMAL, ""),
                new Odd("money", "1234.5", DataType.DECIMAL, "1234.50"),
                new Odd("real", "0.1", DataType.DOUBLE, "0.1"),
                new Odd("char(4)", "'ab'", DataType.TEXT, "ab"),
                new Odd("bit(3)", "B'101'", DataType.TEXT, "101"),
                new Odd("point", "'(1,2)'", DataType.TEXT, "(1,2)"),
                new Odd("bytea", "'\\xff00'", DataType.TEXT, "\\xff00"));
    }

    @Test
    void aLateValueWithManyDecimalsIsNotRounded() throws SQLException {
        run(
                "CREATE UNLOGGED TABLE rates AS SELECT i AS id, CAST(CASE WHEN i > 100000 THEN 1e-12 ELSE 0.5 END AS numeric) AS rate"
                        + " FROM generate_series(1, 100001) AS i");
        reconnect();

        assertThat(Playground.lines(connection, "SELECT SUM(rate) FROM db.rates WHERE id <= 4"))
                .containsExactly("2.0000000000");
        assertThatThrownBy(() -> Playground.lines(connection, "SELECT SUM(rate) FROM db.rates"))
                .hasMessageContaining("0.000000000001 has more than ten decimals");
    }

    @Test
    void samplesALargeTableWithoutReadingAllOfIt() throws SQLException {
        run(
                "CREATE UNLOGGED TABLE vast WITH (autovacuum_enabled = off) AS SELECT generate_series(1, 2500000) AS id",
                "ANALYZE vast");
        reconnect();
        assertThat(table("db.vast").sample().isCounted()).isFalse();
        samplesALargeTable("vast", 2_500_000);

        run("DELETE FROM vast WHERE id > 2000000");
        samplesALargeTable("vast", 2_000_000);
    }

    @Test
    void findsJoinsThatSamplesHardlyShow() throws SQLException {
        run(
                "CREATE UNLOGGED TABLE orders AS SELECT 7 * i AS id FROM generate_series(1, 3000000) AS i",
                "CREATE UNLOGGED TABLE invoices AS SELECT 7 * i + i % 5 / 3 AS order_id FROM generate_series(1, 1200000) AS i",
                "CREATE TABLE refunds AS SELECT 700007 * i + i % 5 / 4 AS order_id FROM generate_series(1, 10) AS i",
                "ANALYZE orders, invoices");
        reconnect();

        Map<String, Object> large = Playground.query(connection, "SELECT * FROM SUGGEST_JOIN(db.invoices, db.orders)")
                .get(0);
        Map<String, Object> tiny = Playground.query(connection, "SELECT * FROM SUGGEST_JOIN(db.orders, db.refunds)")
                .get(0);

        assertThat(large).containsEntry("sampled", true).containsEntry("relationship", "1:1");
        assertThat((Double) large.get("left_match")).isCloseTo(0.6, within(0.03));
        assertThat((Double) large.get("right_match")).isCloseTo(0.24, within(0.02));
        assertThat(tiny).containsEntry("right_columns", "order_id").containsEntry("right_match", 0.8);
    }
}
