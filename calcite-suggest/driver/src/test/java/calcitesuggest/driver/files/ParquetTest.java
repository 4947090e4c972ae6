package calcitesuggest.driver.files;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.driver.Playground;
import java.io.IOException;
import java.nio.file.Files;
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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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
    void narrowNumbersAreComputedWithAsWideOnes() throws SQLException {
        save("SELECT 100::TINYINT t, 2000000000 i, 9999999999999999.99::DECIMAL(18, 2) d FROM range(30000)");

        assertThat(sql.lines("SELECT t * t, i + i, d * d, -t - t FROM p WHERE t < 1000 AND d > 0.001 LIMIT 1"))
                .containsExactly("10000,4000000000,99999999999999999800000000000000.0001,-200");
        assertThat(sql.lines("SELECT SUM(t), SUM(i), SUM(d) FROM p"))
                .containsExactly("3000000,60000000000000,299999999999999999700.00");
    }

    @Test
    void anUnpivotGivesTheSameSumsAsOfTextAndKeepsItsRowsTogether() throws SQLException {
        String rows =
                "SELECT range id, range::INTEGER a, (range / 8)::DECIMAL(9, 3) b, NULLIF(range % 3, 0)::DECIMAL(4, 1) c FROM range(30000)";
        save(rows);
        save(rows, sql.folder().resolve("t.csv"));
        String sums =
                "SELECT variable, COUNT(*), SUM(\"value\") FROM UNPIVOT_COLUMNS(@, id_columns => 'id') WHERE id > 5 GROUP BY variable ORDER BY 1";

        assertThat(sql.lines(sums.replace("@", "p"))).hasSize(3).isEqualTo(sql.lines(sums.replace("@", "t")));
        assertThat(sql.lines("SELECT * FROM UNPIVOT_COLUMNS(p, id_columns => 'id') LIMIT 4"))
                .containsExactly("0,a,0.000", "0,b,0.000", "0,c,", "1,a,1.000");
    }

    @ParameterizedTest
    @ValueSource(strings = {"SELECT SUM(n) FROM p", "SELECT * FROM p", "SELECT * FROM PROFILE(p)"})
    void damageAmongTheRowsOfALongFileIsNamed(String query) throws SQLException, IOException {
        Path file = save("SELECT range n FROM range(30000)");
        byte[] bytes = Files.readAllBytes(file);
        Arrays.fill(bytes, 4, 100, (byte) -1);
        Files.write(file, bytes);
        assertThat(sql.error(query)).hasMessageContaining("p.parquet at its footer or a row group");
    }

    @Test
    void aLargeTableHasTheSameSampleInEveryFormat() throws SQLException {
        List<Object[]> sample = FileFormats.read(save("SELECT range n, 'x' || range s FROM range(30000)"), "t")
                .sample()
                .rows()
                .rows();
        String csv = IntStream.range(0, 30_000)
                .mapToObj(n -> n + ",x" + n + "\n")
                .collect(Collectors.joining("", "n,s\n", ""));
        String json = csv.substring("n,s\n".length()).replaceAll("(.+),(.+)", "{\"n\":$1,\"s\":\"$2\"}");
        for (Path file : List.of(sql.file("c.csv", csv), sql.file("j.jsonl", json))) {
            assertThat(Arrays.deepEquals(
                            FileFormats.read(file, "t").sample().rows().rows().toArray(), sample.toArray()))
                    .isTrue();
        }
        assertThat(sql.lines("SELECT SUM(n) FROM p")).isEqualTo(sql.lines("SELECT SUM(n) FROM j"));
    }
}
