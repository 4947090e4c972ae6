package calcitesuggest.driver.unpivot;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.driver.Playground;
import calcitesuggest.table.Values;
import calcitesuggest.udfs.table.Session;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.calcite.jdbc.CalciteConnection;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnpivotColumnsTest {
    @RegisterExtension
    final Playground sql = new Playground();

    @Test
    void eitherListImpliesTheOther() {
        sql.csv("t", "x,id,y / 1,a,2");

        assertThat(sql.lines("SELECT * FROM UNPIVOT_COLUMNS(t, 'Y, x')")).containsExactly("a,y,2", "a,x,1");
        assertThat(sql.lines("SELECT * FROM UNPIVOT_COLUMNS(t, id_columns => 'id')"))
                .containsExactly("a,x,1", "a,y,2");
        assertThat(sql.first("SELECT * FROM UNPIVOT_COLUMNS(t, 'x, y')").keySet())
                .containsExactly("id", "variable", "value");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            '"2023", "2024"', key_type => 'YEAR' | true
            'code, "it''s"'                      | true
            'code, "2024"'                       | false
            """)
    void aLongFileIsUnpivotedWhereItLiesWithTheSameRows(String arguments, boolean inSource) {
        sql.csv(
                "t",
                "id,code,it's,2023,2024"
                        + IntStream.range(0, 21_000)
                                .mapToObj(
                                        i -> " / " + i + ",c" + i % 7 + ",x," + (i % 5 == 0 ? "" : i) + "," + i + ".25")
                                .collect(Collectors.joining()));
        String query = "SELECT * FROM UNPIVOT_COLUMNS(t, " + arguments + ")";

        assertThat(sql.lines("EXPLAIN PLAN FOR " + query).get(0).startsWith("SourceQuery"))
                .isEqualTo(inSource);
        assertThat(sql.query(query))
                .hasSize(42_000)
                .isEqualTo(sql.query("SELECT * FROM UNPIVOT_COLUMNS((SELECT * FROM t), " + arguments + ")"));
    }

    @Test
    void marksTheKeptColumnsAsRepeatedSoThatNoSuggestionSumsThem() throws SQLException {
        sql.csv("t", "shop,total,x,y / a,3,1,2");
        Session session =
                Session.of(sql.connection().unwrap(CalciteConnection.class).createPrepareContext());

        assertThat(session.table("SELECT total, \"value\" FROM TABLE(UNPIVOT_COLUMNS('t', 'x, y'))")
                        .multipliedColumns())
                .containsExactly(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            INT           | 1                    | DECIMAL(9, 2) | 2.25                  | BigDecimal    | 1.00 / 2.25
            INT           | 1                    | DOUBLE        | 0.5                   | Double        | 1.0 / 0.5
            BIGINT        | 9007199254740993     | DOUBLE        | 0.5                   | BigDecimal    | 9007199254740993.0 / 0.5
            BIGINT        | 9007199254740993     | DOUBLE        | 1E-300                | String        | 9007199254740993 / 1.0E-300
            DATE          | '2024-03-10'         | TIMESTAMP     | '2024-03-10 02:30:00' | LocalDateTime | 2024-03-10 00:00:00 / 2024-03-10 02:30:00
            DECIMAL(9, 2) | 1.50                 | VARCHAR(9)    | '007'                 | String        | 1.50 / 007
            BOOLEAN       | TRUE                 | INT           | 1                     | String        | true / 1
            """)
    void mixedTypesWidenWithoutChangingAValue(
            String firstType, String first, String secondType, String second, String javaType, String expected) {
        sql.h2("CREATE TABLE t (x %s, y %s); INSERT INTO t VALUES (%s, %s)"
                .formatted(firstType, secondType, first, second));

        List<Object> values = sql.query("SELECT * FROM UNPIVOT_COLUMNS(db.t, 'x, y')").stream()
                .map(row -> row.get("value"))
                .toList();

        assertThat(values).map(Values::text).containsExactly(expected.split(" / "));
        assertThat(values).map(value -> value.getClass().getSimpleName()).containsOnly(javaType);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            key_name => 'k'                                    | Give value_columns, id_columns or both
            id_columns => 'shop, 1/2/20, 01/02/2020'           | There is no column to collapse
            id_columns => 'shpo'                               | Did you mean shop?
            '1/2/20', 'shop'                                   | Neither value_columns nor id_columns lists '01/02/2020'
            '1/2/20, 01/02/2020', 'shop, 1/2/20'               | Both value_columns and id_columns list '1/2/20'
            id_columns => 'shop', key_name => 'SHOP'           | The key_name 'SHOP' is taken
            '1/2/20', key_name => 'k', value_name => 'K'       | The value_name 'K' is taken
            id_columns => 'shop', key_type => 'DATUM'          | choose from TEXT, INTEGER, YEAR
            id_columns => 'shop', key_type => 'DATE'           | The column '1/2/20' cannot be collapsed
            id_columns => 'shop', key_type => 'DATE_MDY'       | '1/2/20' and '01/02/2020' would both become the key 2020-01-02
            """)
    void aWrongCallGetsAPlainMessage(String arguments, String message) {
        sql.csv("t", "shop,1/2/20,01/02/2020 / a,1,2");

        assertThat(sql.error("SELECT * FROM UNPIVOT_COLUMNS(t, " + arguments + ")"))
                .hasMessageContaining(message);
    }
}
