package calcitesuggest.driver.join;

import static calcitesuggest.table.DataType.BOOLEAN;
import static calcitesuggest.table.DataType.DATE;
import static calcitesuggest.table.DataType.DOUBLE;
import static calcitesuggest.table.DataType.INTEGER;
import static calcitesuggest.table.DataType.TEXT;
import static calcitesuggest.table.DataType.TIME;
import static calcitesuggest.table.DataType.TIMESTAMP;
import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.driver.Playground;
import calcitesuggest.driver.RandomTables;
import calcitesuggest.join.JoinType;
import calcitesuggest.table.Column;
import calcitesuggest.table.KeyForm;
import calcitesuggest.table.KeyPair;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.table.Values;
import calcitesuggest.udfs.join.JoinSql;
import calcitesuggest.udfs.table.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.apache.calcite.jdbc.CalciteConnection;
import org.apache.calcite.sql.SqlNode;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class JoinPropertyTest {
    @RegisterExtension
    final Playground sql = new Playground();

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void everySuggestionRunsAndGivesTheRowsThatItPredicts(long seed) {
        RandomTables tables = new RandomTables(seed);
        MemoryTable left = tables.table("it's", 25, TEXT, INTEGER, DATE, TIMESTAMP, DOUBLE, TIME);
        MemoryTable right = smudge(tables.table("a b", 15, TEXT, INTEGER, DATE, TIMESTAMP, DOUBLE, BOOLEAN), seed);
        sql.csv(left);
        sql.h2(left);
        sql.h2(right);
        String leftName = (seed % 2 == 0 ? "db." : "") + "\"it's\"";
        List<Map<String, Object>> joins =
                sql.query("SELECT * FROM SUGGEST_JOIN(" + leftName + ", db.\"a b\", top => 10)");
        assertThat(joins).isNotEmpty();
        for (Map<String, Object> join : joins) {
            assertThat(sql.query("SELECT * FROM (" + join.get("sql_text") + ") AS q"))
                    .as(join.toString())
                    .hasSize(Math.toIntExact((long) join.get("result_rows")));
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {7, 8, 9})
    void filesAndDatabasesGetTheSameSuggestions(long seed) {
        RandomTables tables = new RandomTables(seed);
        for (String name : List.of("a", "b")) {
            MemoryTable table = tables.table(name, 20, TEXT, INTEGER, DATE, TEXT);
            sql.csv(table);
            sql.h2(table);
        }
        String query = "SELECT left_columns, right_columns, join_type, result_rows, score, reason FROM SUGGEST_JOIN";
        assertThat(sql.lines(query + "(a, b)")).isNotEmpty().isEqualTo(sql.lines(query + "(db.a, db.b)"));
        for (Map<String, Object> join : sql.query("SELECT * FROM SUGGEST_JOIN(a, b)")) {
            assertThat(sql.query((String) join.get("sql_text")))
                    .hasSize(Math.toIntExact((long) join.get("result_rows")));
        }
    }

    /** Each seed spoils the keys in ways of its own, so that some are met by an expression and some by a mapping. */
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10})
    void aJoinOfSpoiltKeysPairsWhatItCountsAndRepeatsNoRow(long seed) {
        Random random = new Random(seed);
        List<UnaryOperator<String>> all = List.of(
                key -> key.toUpperCase(Locale.ROOT) + ".",
                key -> key.replace(" ", "\u00a0") + " ",
                key -> key.replace("e", "é"),
                key -> "'" + key + "'",
                key -> "\\%_ " + key,
                key -> key + " (" + (char) ('a' + random.nextInt(9)) + "😀)",
                key -> key.replace(" ", "-"),
                key -> key.substring(0, 3) + key.substring(4));
        List<UnaryOperator<String>> ways =
                random.ints(2, 0, all.size()).mapToObj(all::get).toList();
        List<String> words = List.of(
                "Green Hill",
                "Stone Bridge",
                "Elder Lane",
                "Market Street",
                "Queen Square",
                "Fenwick Road",
                "Abbey Close");
        List<Object[]> places = new ArrayList<>();
        List<Object[]> visits = new ArrayList<>();
        words.forEach(word -> places.add(new Object[] {word, "is " + word.length()}));
        places.add(new Object[] {words.get(0), seed % 2 == 0 ? "other" : places.get(0)[1]});
        for (long i = 0; i < 30; i++) {
            visits.add(new Object[] {
                i == 4 ? null : ways.get(i % 5 == 0 ? 1 : 0).apply(words.get(random.nextInt(words.size()))), 700 + i
            });
        }
        sql.h2(new MemoryTable("visits", List.of(new Column("place", TEXT), new Column("visit", INTEGER)), visits));
        sql.csv(new MemoryTable("places", List.of(new Column("place", TEXT), new Column("fact", TEXT)), places));

        Map<String, Object> join = sql.first("SELECT * FROM SUGGEST_JOIN(db.visits, places)");

        assertThat((long) join.get("matched_pairs")).isGreaterThan(15);
        assertThat(sql.lines("SELECT COUNT(*), COUNT(DISTINCT visit), COUNT(fact) FROM (" + join.get("sql_text") + ")"))
                .containsExactly("30,30," + join.get("matched_pairs"));
    }

    @ParameterizedTest
    @EnumSource(JoinType.class)
    void theSharedKeyIsNeverLostWhicheverRowsAreKept(JoinType type) throws Exception {
        sql.csv("a", "k,x / 1,p / 2,q");
        sql.csv("b", "k,y / 2,r / 3,s");
        Session session =
                Session.of(sql.connection().unwrap(CalciteConnection.class).createPrepareContext());
        SqlNode join =
                JoinSql.of(session.table("a"), session.table("b"), List.of(new KeyPair(0, 0, KeyForm.EXACT)), type);
        List<String> expected = new ArrayList<>(List.of("2,q,r"));
        expected.addAll(type.keepsLeft() ? List.of("1,p,") : List.of());
        expected.addAll(type.keepsRight() ? List.of("3,,s") : List.of());
        assertThat(sql.lines(session.text(join))).containsExactlyInAnyOrderElementsOf(expected);
    }

    /** The table with its first three columns as untidy text, so that their keys need converting. */
    private static MemoryTable smudge(MemoryTable table, long seed) {
        Random random = new Random(seed);
        List<Column> columns = new ArrayList<>(table.columns());
        List<Object[]> rows = table.rows().stream().map(Object[]::clone).toList();
        for (int column = 0; column < 3; column++) {
            columns.set(column, new Column(columns.get(column).name(), TEXT));
            for (Object[] row : rows) {
                String text = row[column] == null ? "n/a" : Values.text(row[column]);
                row[column] =
                        List.of(text, " " + text, text.toUpperCase(Locale.ROOT)).get(random.nextInt(3));
            }
        }
        return new MemoryTable(table.name(), columns, rows);
    }
}
