package calcitesuggest.driver.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import calcitesuggest.Cancellation;
import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.Playground;
import calcitesuggest.driver.SuggestDriver;
import calcitesuggest.driver.files.base.WatchedStream;
import calcitesuggest.driver.folder.ReadAhead;
import com.google.common.collect.ImmutableMultiset;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LargeFileTest {
    private static final int ROWS = 1_050_000;

    @RegisterExtension
    final Playground data = new Playground();

    private static String rows(String header, int count, IntFunction<String> row) {
        return IntStream.range(0, count).mapToObj(row).collect(Collectors.joining("\n", header + "\n", "\n"));
    }

    /** Sorted by region, so that its top shows one region and a fraction of the customers. */
    private static String sale(int row) {
        return (row < ROWS * 3 / 4 ? "EU," : "US,") + row / 500 + "," + row * 31 % 997 + "," + row * 17 % 991;
    }

    @Test
    void aSampleOfASortedFileGivesTheSuggestionsOfAFullScan() {
        data.file("sales.csv", rows("region,customer_id,2023,2024", ROWS, LargeFileTest::sale));
        data.file("customers.csv", rows("id,name", ROWS / 500, id -> id + ",c" + id));

        String join =
                "SELECT left_columns, right_columns, relationship, left_match FROM SUGGEST_JOIN(sales, customers, top => 1";
        assertThat(data.lines(join + ")")).hasSize(1).isEqualTo(data.lines(join + ", exact => TRUE)"));
        String pivot = "SELECT index_columns, header_columns FROM SUGGEST_PIVOT(sales, 'region, customer_id', top => 1";
        assertThat(data.lines(pivot + ")")).hasSize(1).isEqualTo(data.lines(pivot + ", exact => TRUE)"));
        String regions = "SELECT distinct_count, sampled FROM PROFILE(sales) WHERE column_name = 'region'";
        assertThat(data.first(regions)).containsEntry("distinct_count", 2L).containsEntry("sampled", true);

        Map<String, Object> tidy = data.first("SELECT * FROM SUGGEST_TIDY(sales)");
        assertThat((String) tidy.get("steps")).startsWith("unpivot keep(region, customer_id)");
        assertThat((String) tidy.get("reason")).contains("totals");
        assertThat(data.query(tidy.get("sql_text") + " LIMIT 3")).hasSize(3);
    }

    @Test
    void onlyALargeFileThatAStatementReadsAsItStandsIsReadAhead() {
        data.file("Sales.csv", rows("id,note", 22_000, row -> row + "," + "x".repeat(1000)));
        data.csv("few", "a / 1");
        List<String> folder = List.of(data.folder().toString());

        assertThat(ReadAhead.start(folder, "SELECT * FROM few AS sales")).isEmpty();
        assertThat(ReadAhead.start(folder, "SELECT * FROM READ(sales, quote => '')"))
                .isEmpty();
        assertThat(ReadAhead.start(folder, "SELECT * FROM SUGGEST_JOIN(sales, few)"))
                .contains("Sales");
        assertThat(ReadAhead.start(folder, "SELECT * FROM SUGGEST_RELATIONSHIPS()"))
                .contains("Sales");
        assertThat(ReadAhead.start(folder, "SELECT * FROM TIDY(sales)")).isEmpty();
        assertThat(data.lines("SELECT COUNT(*) FROM sales")).containsExactly("22000");
    }

    @Test
    void aLargeWorkbookIsReadAheadOnlyForAFunctionOfItsCells() {
        data.file("book.xlsx", "x".repeat(2 << 20));
        List<String> folder = List.of(data.folder().toString());

        assertThat(ReadAhead.start(folder, "SELECT * FROM book")).isEmpty();
        assertThat(ReadAhead.start(folder, "SELECT * FROM TIDY(book)")).contains("book");
    }

    @Test
    void aLongTableIsSearchedForNestedCellsOnlyOnRequest() {
        data.file("flat.csv", rows("id,note", 30_000, row -> row + ",x"));
        String flatten = "SELECT result_rows, reason LIKE '%by a sample.' FROM SUGGEST_FLATTEN";

        assertThat(data.lines(flatten + "(flat)")).containsExactly("30000,true");
        assertThat(data.lines(flatten + "(flat, exact => TRUE)")).containsExactly("30000,false");
    }

    @Test
    void aScanStopsOnceItIsCancelledAndStartsAnewForTheNextStatement() {
        Path file = data.file("sales.csv", rows("region,customer_id,2023,2024", 100_000, LargeFileTest::sale));
        AtomicInteger polls = new AtomicInteger();
        Cancellation.Signal signal = () -> {
            if (polls.incrementAndGet() > 10) {
                throw new SuggestException(Code.CANCELLED, "Cancelled.");
            }
        };

        assertThatThrownBy(() -> Cancellation.during(signal, () -> FileFormats.read(file, "sales")))
                .hasMessage("Cancelled.");

        assertThat(polls).hasValue(11);
        assertThat(WatchedStream.progress()).isEmpty();
        assertThat(data.lines("SELECT COUNT(*) FROM sales")).containsExactly("100000");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Total", " GRAND TOTAL:", "Gesamtsumme", "*Итого", "合計", "計"})
    void aTotalInTheMiddleOfALongFileIsNamed(String label) {
        data.file(
                "t.csv",
                rows("shop,amount", 33_001, row -> row == 3000 ? label + ",3000" : "shop " + row % 2500 + ",1"));
        data.lines("SELECT COUNT(*) FROM t");
        assertThat(SuggestDriver.takeWarnings(data.connection()))
                .anyMatch(warning -> warning.contains("Row 3002 looks like a total"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"n\":0.5,\"id\":0,\"n\":7}", "{\"id\":0,\n%s\"n\":0.5,\"n_2\":7}"})
    void longJsonLinesAreReadOnceEachWhereverARecordDiffers(String odd) {
        IntFunction<String> line =
                row -> row == 12_000 ? odd.formatted("\n".repeat(200_000)) : "{\"id\":" + row + ",\"n\":1}";
        data.file("t.jsonl", rows("", 19_000, line));
        assertThat(data.lines("SELECT COUNT(*), SUM(id), SUM(n), SUM(n_2) FROM t"))
                .containsExactly("19000," + (18_999 * 19_000 / 2 - 12_000) + ",18999.5,7");

        data.file("t.jsonl", rows("", 19_000, row -> row == 18_000 ? "{\"id\" 1}" : line.apply(1)));
        assertThat(data.error("SELECT * FROM t")).hasMessageContaining("line 18002, column 8");
    }

    @Test
    void anEncodingMayShowOnlyFarDown() throws IOException {
        String text = rows("id,city", 19_000, row -> row + (row == 18_000 ? ",Besançon" : ",Paris"));
        Files.writeString(data.folder().resolve("t.csv"), text, StandardCharsets.ISO_8859_1);
        assertThat(data.lines("SELECT city, COUNT(*) FROM t GROUP BY city ORDER BY 2"))
                .containsExactly("Besançon,1", "Paris,18999");
    }

    @Test
    void aWideSubqueryIsProfiledExactly() {
        String header = IntStream.range(0, 300).mapToObj(column -> "c" + column).collect(Collectors.joining(","));
        data.file("t.csv", rows(header, 7000, row -> row + ("," + row % 7).repeat(299)));
        assertThat(
                        data.lines(
                                "SELECT distinct_count, max_value, sampled FROM PROFILE((SELECT * FROM t WHERE C0 > 0)) LIMIT 2"))
                .containsExactly("6999,6999,false", "7,6,false");
    }

    @Test
    void theScanOfALargeFileCountsItsCategories() {
        Path file = data.file(
                "t.csv",
                rows(
                        "id,region,note",
                        400_000,
                        row -> row + "," + (row % 150_000 == 7 ? "Nortth" : row % 2 == 0 ? "North" : "South") + ",n"
                                + row));
        assertThat(FileFormats.read(file, "t").categories())
                .containsOnlyKeys(1)
                .containsValue(ImmutableMultiset.builder()
                        .addCopies("North", 200_000)
                        .addCopies("South", 199_997)
                        .addCopies("Nortth", 3)
                        .build());
        assertThat(data.lines("SELECT fix, changed_rows FROM SUGGEST_CLEAN(t)")).containsExactly("SPELLINGS,3");
    }
}
