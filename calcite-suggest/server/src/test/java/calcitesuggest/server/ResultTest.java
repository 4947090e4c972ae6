package calcitesuggest.server;

import static calcitesuggest.server.Served.lines;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.sql.Connection;
import java.sql.Date;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Timestamp;
import java.sql.Types;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ResultTest {
    @RegisterExtension
    final Served served = new Served();

    @ParameterizedTest
    @EnumSource
    void everyTypeArrivesAsItIs(Serialization serialization) throws Exception {
        served.csv(
                "kinds",
                "whole,price,yes,on_day,at_time,moment,words"
                        + " / 9007199254740993,12345678901234567890.10,true,1500-03-01,23:59:58.123,2024-03-10 02:30:00.456,東京"
                        + " / ,,,,,,x / -1,0.50,false,1969-12-31,00:00:00,1969-12-31 23:59:59.001,\"a \"\"b\"\"\"");
        try (Connection remote = served.connect(serialization);
                Connection embedded = served.embedded()) {
            assertThat(lines(remote, "SELECT * FROM kinds"))
                    .isEqualTo(lines(embedded, "SELECT * FROM kinds"))
                    .startsWith(
                            "9007199254740993,12345678901234567890.10,true,1500-03-01,23:59:58.123,2024-03-10 02:30:00.456,東京");

            ResultSet row = remote.createStatement()
                    .executeQuery(
                            "SELECT whole, price, 0.1e0, x'00ff', CAST(3 AS TINYINT), CAST(0.5 AS REAL) FROM kinds");
            row.next();
            assertThat(List.of(
                            row.getObject(1), row.getObject(2), row.getObject(3), row.getObject(5), row.getObject(6)))
                    .containsExactly(9007199254740993L, new BigDecimal("12345678901234567890.10"), 0.1, (byte) 3, 0.5f);
            assertThat(row.getBytes(4)).containsExactly(0, -1);
        }
    }

    @ParameterizedTest
    @EnumSource
    void typesThatToolsDoNotKnowArriveAsText(Serialization serialization) throws Exception {
        String sql = "SELECT ARRAY[1, 2], MAP['a', 1], INTERVAL '3' DAY, ROW(1, 'x'), NULL,"
                + " UUID '123e4567-e89b-12d3-a456-426614174000'";
        try (Connection remote = served.connect(serialization)) {
            ResultSet row = remote.createStatement().executeQuery(sql);
            for (int i = 1; i <= row.getMetaData().getColumnCount(); i++) {
                assertThat(row.getMetaData().getColumnType(i)).isEqualTo(Types.VARCHAR);
            }
            assertThat(lines(row)).containsExactly("[1, 2],{a=1},+3,{1, x},null,123e4567-e89b-12d3-a456-426614174000");
            assertThat(lines(
                            remote,
                            "SELECT CAST(18446744073709551615 AS BIGINT UNSIGNED), CAST(200 AS TINYINT UNSIGNED)"))
                    .containsExactly("18446744073709551615,200");
        }
    }

    @Test
    void jsonCarriesInfinityAndRefusesNaN() throws Exception {
        try (Connection json = served.connect(Serialization.JSON);
                Connection protobuf = served.connect()) {
            ResultSet row = json.createStatement().executeQuery("SELECT CAST('-Infinity' AS DOUBLE)");
            row.next();
            assertThat(row.getDouble(1)).isEqualTo(Double.NEGATIVE_INFINITY);
            assertThatThrownBy(() -> lines(json, "SELECT CAST('NaN' AS DOUBLE)"))
                    .hasMessageContaining("JSON cannot carry");
            assertThat(lines(protobuf, "SELECT CAST('NaN' AS DOUBLE)")).containsExactly("NaN");
        }
    }

    @ParameterizedTest
    @EnumSource
    void aLongResultComesWholeAndInOrder(Serialization serialization) throws Exception {
        served.numbers(4321);
        try (Connection remote = served.connect(serialization);
                Statement statement = remote.createStatement()) {
            assertThat(lines(statement.executeQuery("SELECT n FROM numbers ORDER BY n")))
                    .isEqualTo(IntStream.rangeClosed(1, 4321)
                            .mapToObj(String::valueOf)
                            .toList());
            statement.setMaxRows(3);
            assertThat(lines(statement.executeQuery("SELECT n FROM numbers ORDER BY n")))
                    .containsExactly("1", "2", "3");
        }
    }

    @ParameterizedTest
    @EnumSource
    void aPreparedStatementTakesParametersAgainAndAgain(Serialization serialization) throws Exception {
        served.csv(
                "log",
                "id,on_day,moment,who,cost / 1,2024-03-10,2024-03-10 01:30:00,Ann,1.50 / 2,2024-11-03,2024-11-03 01:30:00,Bo,2.25");
        try (Connection remote = served.connect(serialization);
                PreparedStatement statement = remote.prepareStatement(
                        "SELECT 10 / (id - ?) FROM log WHERE on_day = ? AND moment = ? AND who = ? AND cost = ?")) {
            assertThatThrownBy(statement::executeQuery).hasMessageContaining("needs 5 parameters");
            statement.setInt(1, 2);
            statement.setDate(2, Date.valueOf("2024-11-03"));
            statement.setTimestamp(3, Timestamp.valueOf("2024-11-03 01:30:00"));
            statement.setString(4, "Bo");
            statement.setBigDecimal(5, new BigDecimal("2.25"));
            assertThatThrownBy(statement::executeQuery).isInstanceOf(SQLException.class);
            statement.setInt(1, 0);
            assertThat(lines(statement.executeQuery())).containsExactly("5");
            statement.setNull(4, Types.VARCHAR);
            assertThat(lines(statement.executeQuery())).isEmpty();
        }
    }

    @ParameterizedTest
    @EnumSource
    void toolsMayPrepareAViewAndUseTransactions(Serialization serialization) throws Exception {
        try (Connection remote = served.connect(serialization)) {
            remote.setAutoCommit(false);
            remote.setReadOnly(true);
            assertThat(remote.prepareStatement("CREATE VIEW single AS SELECT 1 AS n")
                            .execute())
                    .isFalse();
            remote.commit();
            remote.rollback();
            assertThat(lines(remote, "SELECT * FROM single")).containsExactly("1");
            assertThat(remote.getAutoCommit()).isFalse();
            assertThat(remote.getSchema()).isEqualTo("main");
        }
    }

    @Test
    void aChangeToAFileReachesEveryConnection() throws Exception {
        Path file = served.csv("t", "n / 1 / 2");
        String largest = "SELECT max_value FROM PROFILE(t)";
        try (Connection first = served.connect();
                Connection second = served.connect()) {
            assertThat(lines(first, largest)).containsExactly("2");

            FileTime written = Files.getLastModifiedTime(file);
            Files.setLastModifiedTime(served.csv("t", "n / 1 / 3"), written);
            assertThat(lines(second, largest)).containsExactly("3");

            served.csv("t", "n / 1 / 30");
            assertThat(lines(second, largest)).containsExactly("30");
        }
    }

    @Test
    void aViewFailsRatherThanReadAnotherSchemasTable() throws Exception {
        served.csv("t", "n / 1");
        served.csv("old/t", "n / 2");
        try (Connection remote = served.connect()) {
            lines(remote, "CREATE VIEW v AS SELECT * FROM t");
            remote.setSchema("old");
            assertThat(lines(remote, "SELECT * FROM t")).containsExactly("2");
            assertThatThrownBy(() -> lines(remote, "SELECT * FROM main.v"))
                    .hasMessageContaining("default schema is main");
        }
    }
}
