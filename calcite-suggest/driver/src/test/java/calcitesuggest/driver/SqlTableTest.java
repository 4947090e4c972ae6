package calcitesuggest.driver;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.table.KeyForm;
import calcitesuggest.table.KeyPair;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.udfs.table.Session;
import calcitesuggest.udfs.table.SqlTable;
import com.google.common.base.Joiner;
import com.google.common.base.Strings;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.calcite.jdbc.CalciteConnection;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the SQL implementation of {@link Table} equal to the one in memory, on tables larger than their samples. */
class SqlTableTest {
    private static final int ROWS = 20_500;

    @RegisterExtension
    final Playground sql = new Playground();

    private Session session() throws SQLException {
        return Session.of(sql.connection().unwrap(CalciteConnection.class).createPrepareContext());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "db."})
    void answersAsTheTableInMemoryDoes(String schema) throws SQLException {
        MemoryTable expected = new RandomTables(1).table("t", ROWS, DataType.values());
        if (schema.isEmpty()) {
            sql.csv(expected);
        } else {
            sql.h2(expected);
        }
        SqlTable table = session().table(schema + "t");

        assertThat(table.columns()).isEqualTo(expected.columns());
        assertThat(table.sample().isWhole()).isFalse();
        assertThat(table.sample().rows().rows())
                .containsExactlyElementsOf(expected.sample().rows().rows());
        assertThat(table.statistics()).isEqualTo(expected.statistics());
        for (List<Integer> columns : List.of(List.of(7), List.of(0, 4), List.of(6, 5, 3, 1))) {
            assertThat(table.groupCount(columns)).isEqualTo(expected.groupCount(columns));
            assertThat(table.largestGroups(columns, 7)).isEqualTo(expected.largestGroups(columns, 7));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "db."})
    void matchesKeysInEveryFormAsTheTableInMemoryDoes(String schema) throws SQLException {
        List<String> texts = List.of("7", "07", " 7 ", "7.0", "7.5", "X9", "x9", "Łódź", "ŁÓDŹ ", "2024-01-07");
        List<Column> columns = List.of(
                new Column("text", DataType.TEXT), new Column("n", DataType.INTEGER), new Column("day", DataType.DATE));
        MemoryTable expected = new MemoryTable(
                "t",
                columns,
                IntStream.range(0, ROWS)
                        .mapToObj(i -> new Object[] {
                            i % 11 == 0 ? null : texts.get(i % texts.size()), i % 9L, LocalDate.of(2024, 1, 1 + i % 13)
                        })
                        .toList());
        if (schema.isEmpty()) {
            sql.csv(expected);
        } else {
            sql.h2(expected);
        }
        SqlTable table = session().table(schema + "t");

        for (List<KeyPair> keys : List.of(
                List.of(new KeyPair(0, 0, KeyForm.EXACT), new KeyPair(1, 1, KeyForm.EXACT)),
                List.of(new KeyPair(0, 0, KeyForm.TRIMMED)),
                List.of(new KeyPair(0, 0, KeyForm.FOLDED)),
                List.of(new KeyPair(0, 1, KeyForm.INTEGER)),
                List.of(new KeyPair(2, 0, KeyForm.DATE_TEXT)))) {
            assertThat(table.match(keys, table)).as("%s", keys).isEqualTo(expected.match(keys, expected));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SELECT amount, qty FROM orders JOIN lines USING (oid) | 0
            SELECT amount, qty FROM orders o, lines l WHERE o.oid = l.oid | 0
            SELECT qty, amount * 2, amount * qty, amount + qty FROM orders o JOIN lines l ON o.oid = l.oid | 1 3
            SELECT amount, qty FROM orders o JOIN lines l ON o.oid = l.oid AND sku = 'a' |
            SELECT amount, qty FROM orders o LEFT JOIN lines l ON o.oid + 0 = l.oid | 0
            SELECT amount, qty FROM orders, lines | 0 1
            SELECT amount FROM orders WHERE oid IN (SELECT oid FROM lines) |
            SELECT o.oid, MAX(amount), SUM(amount), SUM(qty) FROM orders o JOIN lines USING (oid) GROUP BY o.oid | 2
            SELECT sku, MAX(amount) FROM orders JOIN lines USING (oid) GROUP BY sku | 1
            """)
    void findsTheColumnsThatAJoinHasMultiplied(String query, String expected) throws SQLException {
        sql.csv("orders", "oid,amount / 1,50 / 2,30");
        sql.csv("lines", "oid,sku,qty / 1,a,1 / 1,b,2 / 2,a,3");

        assertThat(Joiner.on(' ').join(session().table(query).multipliedColumns()))
                .isEqualTo(Strings.nullToEmpty(expected));
    }
}
