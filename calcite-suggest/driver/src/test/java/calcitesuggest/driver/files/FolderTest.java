package calcitesuggest.driver.files;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.driver.Playground;
import calcitesuggest.driver.Settings;
import calcitesuggest.driver.SuggestDriver;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FolderTest {
    @RegisterExtension
    final Playground sql = new Playground();

    private List<Map<String, Object>> queryPattern(String glob, String query) throws SQLException {
        Settings settings = new Settings(List.of("spend=" + sql.folder() + "/" + glob), Map.of());
        try (Connection connection = DriverManager.getConnection(SuggestDriver.PREFIX, settings.toProperties())) {
            return Playground.query(connection, query);
        }
    }

    @Test
    void aPatternAlignsFilesByNameWhateverTheirDialect() throws SQLException {
        sql.csv("in/a", "zip,amount,paid / 10417,1.125,01/02/2024");
        sql.csv("in/b", "Amount;paid;zip;who / 2,5;13/02/2024;00417;Bo");
        sql.file("in/empty.csv", "");
        assertThat(queryPattern("**/*.csv", "SELECT * FROM spend"))
                .map(row -> row.values().toString())
                .containsExactly(
                        "[10417, 1.125, 2024-02-01, null, in/a.csv]", "[00417, 2.500, 2024-02-13, Bo, in/b.csv]");
    }

    @Test
    void aPatternAddsUpNoTwoCurrenciesAndSeesNewFiles() throws SQLException {
        sql.csv("a", "who,amount / Ann,$5");
        assertThat(queryPattern("*.csv", "SELECT amount FROM spend")).containsExactly(Map.of("amount", 5L));
        sql.csv("b", "who,amount / Bo,£6");
        assertThat(queryPattern("*.csv", "SELECT amount FROM spend"))
                .containsExactly(Map.of("amount", "$5"), Map.of("amount", "£6"));
    }

    @Test
    void aChangedFileIsReadAgain() {
        sql.csv("t", "a / 1");
        assertThat(sql.lines("SELECT * FROM t")).containsExactly("1");
        sql.csv("t", "a,b / x,2");
        assertThat(sql.lines("SELECT * FROM t")).containsExactly("x,2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"xlsx", "xls", "json", "parquet", "csv"})
    void aBrokenFileSpoilsOnlyItsOwnQueries(String ending) {
        sql.csv("good", "a / 1");
        sql.file("bad." + ending, "PK\3\4\0\0\0\0");
        assertThat(sql.lines("SHOW TABLES")).anyMatch(line -> line.startsWith("bad"));
        assertThat(sql.lines("SELECT * FROM good")).containsExactly("1");
        assertThat(sql.error("SELECT * FROM bad")).hasMessageContaining("bad." + ending);
    }

    @Test
    void aFileAndAFolderMayShareAName() {
        sql.csv("orders", "a / 1");
        sql.csv("orders/old", "a / 2");
        assertThat(sql.lines("SELECT * FROM orders UNION ALL SELECT * FROM orders.\"old\""))
                .containsExactlyInAnyOrder("1", "2");
    }
}
