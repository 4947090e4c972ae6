package calcitesuggest.driver.files;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.driver.Playground;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ParquetTest {
    @RegisterExtension
    final Playground sql = new Playground();

    private Path save(String query) throws SQLException {
        return save(query, sql.folder().resolve("p.parquet"));
    }

    static Path save(String query, Path file) throws SQLException {
        try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = duckDb.createStatement()) {
            statement.execute("COPY (" + query + ") TO '" + file + "'");
        }
        return file;
    }

    @Test
    void everyStoredTypeKeepsItsValue() throws SQLException {
        save("""
                SELECT '007' code, 18446744073709551615::UBIGINT big, 0.1::FLOAT f, 1.50::DECIMAL(4, 2) d,
                  TIMESTAMPTZ '2024-03-10 03:30:00+01' z, TIMESTAMP '2024-03-10 02:30:00.000001' fine, TIME '10:30:00' t,
                  [{'sku': 'a'}, {'sku': 'b'}] items""");
        assertThat(sql.lines("SELECT * FROM p"))
                .containsExactly(
                        "007,18446744073709551615,0.1,1.50,2024-03-10 02:30:00,2024-03-10 02:30:00.000001,10:30:00,[{\"sku\":\"a\"},{\"sku\":\"b\"}]");
        assertThat(sql.lines("SELECT code, sku FROM FLATTEN(p, 'items')")).containsExactly("007,a", "007,b");
        assertThat(sql.lines("SELECT code, d FROM READ(p, types => 'code INTEGER')"))
                .containsExactly("7,1.50");
    }

    @Test
    void aLargeTableHasTheSameSampleInEveryFormat() throws SQLException {
        List<Object[]> sample = FileTables.read(save("SELECT range n, 'x' || range s FROM range(30000)"), "t")
                .sample()
                .rows()
                .rows();
        String csv = IntStream.range(0, 30_000)
                .mapToObj(n -> n + ",x" + n + "\n")
                .collect(Collectors.joining("", "n,s\n", ""));
        String json = csv.substring("n,s\n".length()).replaceAll("(.+),(.+)", "{\"n\":$1,\"s\":\"$2\"}");
        for (Path file : List.of(sql.file("c.csv", csv), sql.file("j.jsonl", json))) {
            assertThat(Arrays.deepEquals(
                            FileTables.read(file, "t").sample().rows().rows().toArray(), sample.toArray()))
                    .isTrue();
        }
        assertThat(sql.lines("SELECT SUM(n) FROM p")).isEqualTo(sql.lines("SELECT SUM(n) FROM j"));
    }
}
