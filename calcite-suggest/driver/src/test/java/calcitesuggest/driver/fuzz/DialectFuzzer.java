package calcitesuggest.driver.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.SuggestException;
import calcitesuggest.driver.files.FileFormats;
import calcitesuggest.driver.files.base.FileQuery;
import calcitesuggest.driver.files.base.TableSnapshot;
import calcitesuggest.driver.folder.DuckDb;
import calcitesuggest.udfs.table.Deadline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Any bytes, as a CSV file, are refused plainly or read. Where DuckDB may read them in place, it gets our rows. */
public final class DialectFuzzer {
    private static final Path FILE = Scratch.file(".csv");
    private static final DuckDb ENGINE = new DuckDb();

    private DialectFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        TableSnapshot table;
        try {
            table = FileFormats.read(Files.write(FILE, input), "t");
            FileFormats.source(FILE).grid();
        } catch (SuggestException refused) {
            assertThat(refused.code()).isNotEqualTo(SuggestException.Code.INTERNAL);
            return;
        }
        List<List<Object>> rows = lists(table.rows());
        assertThat(rows).hasSize((int) table.sample().rows().rowCount());
        table.inPlace()
                .queries(IntStream.range(0, table.columns().size()).boxed().toList())
                .filter(queries -> queries.get(0).isSure())
                .map(queries -> FileQuery.stack(queries, table.sample().rows().columnNames()))
                .ifPresent(query -> assertThat(
                                lists(ENGINE.query(DuckDb.DIALECT.text(query), table.columns(), Deadline.NONE)))
                        .isEqualTo(rows));
    }

    private static List<List<Object>> lists(Stream<Object[]> rows) {
        try (rows) {
            return rows.map(Arrays::asList).toList();
        }
    }
}
