package calcitesuggest.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the workbench asks of the driver. */
class InteractiveSourcesTest {
    @TempDir
    Path folder;

    private void write(int rows) throws IOException {
        Files.writeString(
                folder.resolve("sales.csv"),
                IntStream.rangeClosed(1, rows)
                        .mapToObj(i -> "shop " + i % 7 + ",kind " + i % 2 + "," + i + "\n")
                        .collect(Collectors.joining("", "shop,kind,amount\n", "")));
    }

    private static String ask(Sources sources, String sql) throws SQLException {
        try (Connection connection = sources.connect()) {
            ResultSet rows = connection.createStatement().executeQuery(sql);
            assertThat(rows.next()).isTrue();
            return rows.getString(1);
        }
    }

    private Sources open() throws SQLException {
        return Sources.interactive(new Settings(List.of(folder.toString()), Map.of()));
    }

    @Test
    void aLoadedFileIsLoadedAgainWhenItChanges() throws IOException, SQLException {
        write(100_000);
        try (Sources sources = open()) {
            assertThat(ask(sources, "SELECT SUM(amount) FROM sales")).isEqualTo("5000050000");
            write(90_000);
            assertThat(ask(sources, "SELECT SUM(amount) FROM sales")).isEqualTo("4050045000");
        }
    }

    @Test
    void aPivotTakesItsHeaderFromTheCall() throws IOException, SQLException {
        write(100);
        try (Sources sources = open()) {
            String layout = "SELECT index_columns || '/' || header_columns"
                    + " FROM SUGGEST_PIVOT(sales, 'shop, kind', header_columns => '%s')";
            assertThat(ask(sources, layout.formatted("shop"))).isEqualTo("kind/shop");
            assertThat(ask(sources, layout.formatted("kind"))).isEqualTo("shop/kind");
            assertThatThrownBy(() -> ask(sources, layout.formatted("amount"))).hasMessageContaining("among the dims");
        }
    }
}
