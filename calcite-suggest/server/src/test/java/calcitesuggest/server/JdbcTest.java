package calcitesuggest.server;

import static calcitesuggest.server.Served.lines;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import calcitesuggest.SuggestException;
import calcitesuggest.driver.SuggestDriver;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.StringReader;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.Date;
import java.sql.DriverManager;
import java.sql.JDBCType;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLSyntaxErrorException;
import java.sql.Statement;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** JDBC's specification, by every route. Apache's driver takes part where the server can help it. */
class JdbcTest {
    @RegisterExtension
    final Served served = new Served();

    @BeforeEach
    void fill() throws Exception {
        served.csv(
                "t",
                "n,price,ratio,code,ok,d,clock,ts"
                        + " / 1,0.10,1e-1,7,true,1500-01-31,10:30:00,2024-03-10 02:30:00"
                        + " / 2,2.50,2.5e0,x,false,2024-02-29,23:59:59.5,2024-02-29 12:00:00.000001"
                        + " / 3,3.00,3e0,2024-02-29,false,2024-03-01,00:00:00,2024-03-01 00:00:00"
                        + " / 5000000000,,,,,,,");
    }

    private interface Setter {
        void on(PreparedStatement statement) throws SQLException;
    }

    private static List<String> where(Connection connection, String condition, Setter setter) throws SQLException {
        try (PreparedStatement statement =
                connection.prepareStatement("SELECT n FROM t WHERE n < 9 AND " + condition + " ORDER BY n")) {
            setter.on(statement);
            return lines(statement.executeQuery());
        }
    }

    @ParameterizedTest
    @EnumSource
    void aParameterIsNeverRoundedToTheTypeBesideIt(Route route) throws Exception {
        try (Connection c = route.connect(served)) {
            assertThat(where(c, "n >= ?", s -> s.setDouble(1, 2.5))).containsExactly("3");
            assertThat(where(c, "n = ?", s -> s.setFloat(1, 2.5f))).isEmpty();
            assertThat(where(c, "n < ?", s -> s.setDouble(1, 1e300))).containsExactly("1", "2", "3");
            assertThat(where(c, "price = ?", s -> s.setDouble(1, 0.1))).containsExactly("1");
            assertThat(where(c, "price > ?", s -> s.setBigDecimal(1, new BigDecimal("2.499"))))
                    .containsExactly("2", "3");
            assertThat(where(c, "ratio = ?", s -> s.setInt(1, 3))).containsExactly("3");
            assertThat(where(c, "n * ? = 1", s -> s.setDouble(1, 0.5))).containsExactly("2");
            assertThat(where(c, "d >= ?", s -> s.setTimestamp(1, Timestamp.valueOf("2024-02-29 00:00:01"))))
                    .containsExactly("3");
            assertThat(where(c, "code <> '?' AND n IN (?, /* ? */ ?)", s -> {
                        s.setLong(1, 1);
                        s.setDouble(2, 2.2);
                    }))
                    .containsExactly("1");
        }
    }

    @ParameterizedTest
    @EnumSource
    void aParameterIsConvertedOrRefused(Route route) throws Exception {
        try (Connection c = route.connect(served)) {
            assertThat(where(c, "n = ?", s -> s.setString(1, "2"))).containsExactly("2");
            assertThat(where(c, "n > ?", s -> s.setString(1, " 2.5"))).containsExactly("3");
            assertThat(where(c, "d = ?", s -> s.setString(1, "2024-02-29"))).containsExactly("2");
            assertThat(where(c, "ok = ?", s -> s.setInt(1, 1))).containsExactly("1");
            assertThat(where(c, "code = ?", s -> s.setInt(1, 7))).containsExactly("1");
            assertThat(where(c, "code = ?", s -> s.setDate(1, Date.valueOf("2024-02-29"))))
                    .containsExactly("3");
            assertThat(where(c, "SOUNDEX(code) <> '' AND n = ?", s -> s.setString(1, "2")))
                    .containsExactly("2");
            assertThat(where(c, "(? IS NULL OR n = 2)", s -> s.setString(1, "any")))
                    .containsExactly("2");
            assertThat(where(c, "(? IS NULL OR n = 2)", s -> s.setNull(1, Types.DATE)))
                    .hasSize(3);
            assertThat(where(c, "n = ?", s -> s.setNull(1, Types.INTEGER))).isEmpty();

            assertFails("22023", () -> where(c, "n = ?", s -> s.setString(1, "two")));
            assertFails("22023", () -> where(c, "n = ?", s -> s.setString(1, "1e999999999")));
            assertFails("22023", () -> where(c, "ok = ?", s -> s.setString(1, "yes")));
            assertFails("22023", () -> where(c, "d = ?", s -> s.setInt(1, 19782)));
            assertFails("22023", () -> where(c, "n = ?", s -> s.setDate(1, Date.valueOf("1970-01-03"))));
        }
    }

    @ParameterizedTest
    @EnumSource
    void oneStatementTakesValuesOfManyTypesInTurn(Route route) throws Exception {
        try (Connection c = route.connect(served);
                PreparedStatement statement = c.prepareStatement("SELECT n * ? FROM t ORDER BY n LIMIT ? OFFSET ?")) {
            statement.setLong(2, 1);
            statement.setString(3, "2");
            List<Double> products = new ArrayList<>();
            for (Object factor : List.of(2, 0.5, "4", new BigDecimal("0.125"), 3L)) {
                statement.setObject(1, factor);
                lines(statement.executeQuery()).forEach(product -> products.add(Double.valueOf(product)));
            }
            assertThat(products).containsExactly(6.0, 1.5, 12.0, 0.375, 9.0);
        }
    }

    /** New York skips the first timestamp, and the first date is older than the Gregorian calendar. */
    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.MATCH_NONE, names = "STOCK.*")
    void javaTimeGoesBothWays(Route route) throws Exception {
        LocalDateTime skipped = LocalDateTime.parse("2024-03-10T02:30");
        try (Connection c = route.connect(served)) {
            ResultSet row = c.createStatement().executeQuery("SELECT * FROM t WHERE n NOT IN (2, 3) ORDER BY n");
            row.next();
            assertThat(row.getObject("d", LocalDate.class)).isEqualTo(LocalDate.of(1500, 1, 31));
            assertThat(row.getObject(7, LocalTime.class)).isEqualTo(LocalTime.of(10, 30));
            assertThat(row.getObject("ts", LocalDateTime.class)).isEqualTo(skipped);
            assertThat(row.getObject("ts", OffsetDateTime.class)).isEqualTo(skipped.atOffset(ZoneOffset.UTC));
            row.next();
            assertThat(row.getObject("d", LocalDate.class)).isNull();
            assertThat(row.wasNull()).isTrue();

            assertThat(where(c, "d = ?", s -> s.setObject(1, LocalDate.of(1500, 1, 31))))
                    .containsExactly("1");
            assertThat(where(c, "ts = ?", s -> s.setObject(1, skipped))).containsExactly("1");
            assertThat(where(
                            c,
                            "ts = ?",
                            s -> s.setObject(1, skipped.plusHours(2).atOffset(ZoneOffset.ofHours(2)))))
                    .containsExactly("1");
            assertThat(where(c, "ts = ?", s -> s.setObject(1, LocalDate.of(2024, 3, 1), JDBCType.TIMESTAMP)))
                    .containsExactly("3");
            assertThat(where(c, "clock = ?", s -> s.setObject(1, LocalTime.parse("23:59:59.5"))))
                    .containsExactly("2");
            assertThat(where(c, "ts = ?", s -> s.setTimestamp(1, Timestamp.valueOf("2024-02-29 12:00:00.000001"))))
                    .containsExactly("2");
        }
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.MATCH_NONE, names = "STOCK.*")
    void noSetterLeavesTheLastValueInPlace(Route route) throws Exception {
        try (Connection c = route.connect(served);
                PreparedStatement statement = c.prepareStatement("SELECT n FROM t WHERE code = ?")) {
            statement.setCharacterStream(1, new StringReader("x"));
            assertThat(lines(statement.executeQuery())).containsExactly("2");
            statement.setObject(1, 7, Types.VARCHAR, 0);
            assertThat(lines(statement.executeQuery())).containsExactly("1");
            statement.setNull(1, Types.VARCHAR, "VARCHAR");
            assertThat(lines(statement.executeQuery())).isEmpty();
            assertFails("0A000", () -> statement.setObject(1, List.of()));
            assertFails("07009", () -> statement.setInt(2, 1));
            statement.clearParameters();
            assertFails("22023", statement::executeQuery);
        }
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.MATCH_NONE, names = "STOCK.*")
    void gettersConvertOrFail(Route route) throws Exception {
        try (Connection c = route.connect(served)) {
            ResultSet row = c.createStatement().executeQuery("SELECT * FROM t WHERE n <> 2 ORDER BY n");
            row.next();
            assertThat(row.getInt("code")).isEqualTo(7);
            assertThat(row.getObject("n", Integer.class)).isEqualTo(1);
            assertThat(row.getObject("price", Double.class)).isEqualTo(0.1);
            assertThat(row.getBigDecimal("ratio")).isEqualTo("0.1");
            assertThat(row.getInt("ok")).isEqualTo(1);
            assertThat(row.getDate("ts")).isEqualTo(Date.valueOf("2024-03-10"));
            assertFails("22018", () -> row.getLong("d"));
            row.next();
            assertThat(row.getTimestamp("d")).isEqualTo(Timestamp.valueOf("2024-03-01 00:00:00"));
            assertThat(row.getDate("code")).isEqualTo(Date.valueOf("2024-02-29"));
            row.next();
            assertFails("22003", () -> row.getInt("n"));
            assertThat(row.getInt("price")).isZero();
            assertThat(row.wasNull()).isTrue();
        }
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.MATCH_NONE, names = "STOCK.*")
    void everyFailureHasAStateAndPlainWords(Route route) throws Exception {
        Connection c = route.connect(served);
        assertThatThrownBy(() -> lines(c, "SELECT * FROM nothing"))
                .isInstanceOf(SQLSyntaxErrorException.class)
                .hasMessageStartingWith("There is no table 'nothing'")
                .hasCauseInstanceOf(SuggestException.class);
        assertFails("42S02", () -> c.prepareStatement("SELECT * FROM nothing"));
        assertFails("42S22", () -> lines(c, "SELECT nothing FROM t"));
        assertFails("42000", () -> lines(c, "SELEKT"));
        assertFails("42000", () -> lines(c, "SELECT CAST(code AS INTEGER) FROM t"));
        assertFails("0A000", () -> c.prepareCall("{call f}"));
        c.close();
        assertFails("08003", c::createStatement);
    }

    @Test
    void aFailureToConnectHasAState() throws Exception {
        SuggestServer server = served.start(Access.loopback(0), Limits.DEFAULT);
        String url = SuggestDriver.REMOTE_PREFIX + "url=" + server.uri();
        String password = server.jdbcUrl(Serialization.JSON).replaceFirst(".*avatica_password=", "");

        assertFails(
                "58030",
                () -> DriverManager.getConnection(
                        "jdbc:suggest:data=" + served.data().resolve("gone")));
        assertFails("28000", () -> DriverManager.getConnection(url));
        try (Connection c = DriverManager.getConnection(url, Logins.OWN_USER, password)) {
            assertThat(lines(c, "SELECT 1")).containsExactly("1");
        }
        server.close();
        assertFails("08006", () -> DriverManager.getConnection(url));
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.MATCH_NONE, names = "STOCK.*")
    void objectsKnowTheirOwnersAndKeepTheirLimits(Route route) throws Exception {
        try (Connection c = route.connect(served);
                PreparedStatement statement = c.prepareStatement("SELECT n FROM t ORDER BY n")) {
            statement.setMaxRows(2);
            statement.execute();
            assertThat(statement.getConnection())
                    .isSameAs(c)
                    .isSameAs(c.getMetaData().getConnection());
            assertThat(statement.getResultSet().getStatement()).isSameAs(statement);
            assertThat(lines(statement.getResultSet())).containsExactly("1", "2");
            assertThat(statement.getMoreResults()).isFalse();
            assertThat(statement.getResultSet()).isNull();

            ResultSet cancelled = statement.executeQuery();
            statement.cancel();
            assertFails("57014", cancelled::next);
            assertThat(lines(statement.executeQuery())).containsExactly("1", "2");
        }
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.MATCH_NONE, names = "STOCK.*")
    void resultsKeepTheirMicroseconds(Route route) throws Exception {
        try (Connection c = route.connect(served)) {
            ResultSet row = c.prepareStatement(
                            "SELECT ts, TIMESTAMP '1969-12-31 23:59:59.999999', TIME '00:00:00.00025' FROM t WHERE n = 2")
                    .executeQuery();
            row.next();

            assertThat(row.getTimestamp(1)).isEqualTo(Timestamp.valueOf("2024-02-29 12:00:00.000001"));
            assertThat(row.getObject(2, LocalDateTime.class)).isEqualTo("1969-12-31T23:59:59.999999");
            assertThat(row.getString(3)).isEqualTo("00:00:00.000250");
        }
    }

    @ParameterizedTest
    @EnumSource
    void laterFramesCarryEveryTypeAsTheFirstDoes(Route route) throws Exception {
        try (Connection c = route.connect(served);
                Statement statement = c.createStatement()) {
            List<String> once = lines(statement.executeQuery("SELECT * FROM t"));

            assertThat(lines(statement.executeQuery("SELECT t.* FROM t, t AS u, t AS v, t AS w")))
                    .hasSize(256)
                    .hasSameElementsAs(once);
        }
    }

    @Test
    void apachesDriverIsToldOfMicrosecondsThatItLoses() throws Exception {
        try (Connection c = served.connect()) {
            assertThat(lines(c, "SELECT ts FROM t WHERE n = 2")).containsExactly("2024-02-29 12:00:00.000");
            assertThat(lines(c, "SHOW WARNINGS")).singleElement().asString().startsWith("Column ts has microseconds");
        }
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.MATCH_NONE, names = "STOCK.*")
    void keysAndFunctionsAreListed(Route route) throws Exception {
        served.examples();
        try (Connection c = route.connect(served)) {
            DatabaseMetaData catalog = c.getMetaData();

            assertThat(lines(
                            catalog.getImportedKeys(null, "main", "orders"),
                            "FKCOLUMN_NAME",
                            "PKTABLE_NAME",
                            "KEY_SEQ"))
                    .containsExactly("customer_id,customers,1", "sku,products,1");
            assertThat(lines(catalog.getExportedKeys(null, null, "customers"), "FKTABLE_NAME"))
                    .contains("orders");
            assertThat(lines(catalog.getCrossReference(null, null, "products", null, null, "orders"), "PKCOLUMN_NAME"))
                    .containsExactly("sku");
            assertThat(lines(catalog.getFunctions(null, null, "PROFILE"), "FUNCTION_NAME"))
                    .containsExactly("PROFILE");
            assertThat(lines(catalog.getFunctionColumns(null, null, "PROFILE", "%"), "ORDINAL_POSITION"))
                    .containsExactly("1", "2");
            assertThat(lines(catalog.getPrimaryKeys(null, null, "orders"))).isEmpty();
        }
    }

    @Test
    void aConnectionThatWasClosedForIdlenessComesBackInItsSchema() throws Exception {
        served.csv("old/t", "n / 99");
        served.start(Served.NO_LOGIN, new Limits(Duration.ofMinutes(1), Duration.ofSeconds(1), 100, 10, 10_000));
        try (Connection c = served.connect()) {
            lines(c, "CREATE VIEW v AS SELECT 1 AS n");
            c.setSchema("old");
            assertThat(lines(c, "SELECT n FROM t")).containsExactly("99");
            Thread.sleep(2500);

            assertThat(lines(c, "SELECT n FROM t")).containsExactly("99");
            assertFails("42S02", () -> lines(c, "SELECT * FROM main.v"));
        }
    }

    /** As Python's phoenixdb asks for them. */
    @Test
    void keysAndIndexesAreListedOnRequest() throws Exception {
        served.examples();
        int statement = served.openStatement("c");

        assertThat(listing(statement, "GET_IMPORTED_KEYS", null, "main", "orders")
                        .toString())
                .contains("\"customers\",\"id\"");
        assertThat(listing(statement, "GET_PRIMARY_KEYS", null, "main", "orders"))
                .isEmpty();
        assertThat(listing(statement, "GET_INDEX_INFO", null, "main", "orders", false, false))
                .isEmpty();
    }

    private JsonNode listing(int statement, String operation, Object... arguments) throws Exception {
        Map<String, ?> state = Map.of("type", "METADATA", "metaDataOperation", operation, "operationArgs", arguments);
        JsonNode opened = served.ask("syncResults", "c", Map.of("statementId", statement, "state", state));
        assertThat(opened.path("moreResults").asBoolean()).as("%s", opened).isTrue();
        return served.ask("fetch", "c", Map.of("statementId", statement, "offset", 0))
                .get("frame")
                .get("rows");
    }

    private static void assertFails(String state, ThrowingCallable call) {
        assertThatThrownBy(call)
                .isInstanceOfSatisfying(
                        SQLException.class,
                        failure -> assertThat(failure.getSQLState())
                                .as(failure.getMessage())
                                .isEqualTo(state));
    }
}
