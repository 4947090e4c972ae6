package calcitesuggest.driver.files.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import calcitesuggest.SuggestException;
import calcitesuggest.driver.files.base.Limits;
import calcitesuggest.driver.files.text.Dialect.Quirk;
import calcitesuggest.table.Reservoir;
import java.io.ByteArrayInputStream;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextRecordsTest {
    private static final List<String> CELLS =
            List.of("", "1", "20.5", " a ", "a,b", "a\"b", "\"", "a\nb", "a\r\nb", "é😀");

    private static BatchParser parser(String text, String delimiter) {
        return new BatchParser(new StringReader(text), new Dialect(delimiter, '"', Quirk.NONE), "f", Limits.COLUMNS);
    }

    private static PlainSplitter splitter(String text, Supplier<BatchParser> fallback) {
        return new PlainSplitter(() -> new ByteArrayInputStream(text.getBytes(UTF_8)), ',', fallback);
    }

    private static TextRecords open(String text, String delimiter) {
        return new TextRecords(
                delimiter.equals(",") ? splitter(text, () -> parser(text, ",")) : parser(text, delimiter));
    }

    /** All that it gives in batches of a size, with the failure last. */
    private static List<String> read(RecordBatch.Source source, int size) {
        List<String> seen = new ArrayList<>();
        try (TextRecords records = new TextRecords(new RecordBatch.Source() {
            @Override
            public RecordBatch next(int unused) {
                return source.next(size);
            }

            @Override
            public void close() {
                source.close();
            }
        })) {
            while (records.next()) {
                assertThat(records.kept().cells()).isEqualTo(records.cells());
                assertThat(records.kept().characters()).isEqualTo(Reservoir.characters(records.cells()));
                seen.add(records.number() + Arrays.toString(records.cells()));
            }
            seen.add(records.isPlain() + " " + records.hasGuards());
        } catch (SuggestException e) {
            seen.add(e.getMessage());
        }
        return seen;
    }

    @Test
    void theSplitterGivesWhatTheParserDoesAndNeedsItOnlyForFlaws() {
        List<String> pieces =
                List.of(",", ",", "\n", "\r", "\r\n", "\"", "\"\"", ",\"", "\",", "a", "é€😀", " ", "'=1", "#\t");
        Random random = new Random(1);
        for (int round = 0; round < 3000; round++) {
            String text = random.ints(random.nextInt(round % 10 == 0 ? 80 : 12), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            List<String> parsed = read(parser(text, ","), 100);
            Supplier<BatchParser> fallback = () -> {
                assertThat(parsed).as(text).last().asString().contains("not closed properly");
                return parser(text, ",");
            };
            assertThat(read(splitter(text, fallback), 1 + random.nextInt(100)))
                    .as(text)
                    .isEqualTo(parsed);
        }
    }

    @ParameterizedTest
    @CsvSource({"1, ',', false", "2, ',', true", "3, '||', false"})
    void everyCellComesBackAsItWasWrittenAcrossManyBatches(int seed, String delimiter, boolean crlf) {
        Random random = new Random(seed);
        List<List<String>> written = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        for (int line = 1; text.length() < 4_000_000; ) {
            List<String> cells = new ArrayList<>();
            List<String> fields = new ArrayList<>();
            for (int left = random.nextInt(8); left > 0; left--) {
                String cell = CELLS.get(random.nextInt(CELLS.size())).repeat(random.nextInt(5000) == 0 ? 9000 : 1);
                boolean quoted = cell.chars().anyMatch(c -> ",\"\n".indexOf(c) >= 0)
                        || cell.isEmpty() && cells.isEmpty()
                        || random.nextInt(9) == 0;
                fields.add(quoted ? '"' + cell.replace("\"", "\"\"") + '"' : cell);
                cells.add(cell.isEmpty() ? null : cell);
            }
            String row = String.join(delimiter, fields) + (crlf ? "\r\n" : "\n");
            text.append(row);
            cells.add("line " + line);
            written.add(cells);
            line += (int) row.chars().filter(c -> c == '\n').count();
        }

        try (TextRecords records = open(text.toString(), delimiter)) {
            for (List<String> cells : written) {
                assertThat(records.next()).isTrue();
                List<Object> read = new ArrayList<>(Arrays.asList(records.cells()));
                read.add("line " + records.number());
                assertThat(read).isEqualTo(cells);
            }
            assertThat(records.next()).isFalse();
        }
    }

    @Test
    void aFailureFarDownComesAfterEveryRecordBeforeIt() {
        try (TextRecords records = open("1,2\n".repeat(500_000) + "3,\"4", ",")) {
            int read = 0;
            while (read < 500_000 && records.next()) {
                read++;
            }
            assertThat(read).isEqualTo(500_000);
            assertThatThrownBy(records::next).hasMessageContaining("line 500001, field 2");
        }
    }

    @Test
    void manyBlankLinesAreNotTakenForOneLongRow() {
        try (TextRecords records = open("\r\n".repeat(Limits.ROW_CHARACTERS / 2 + 100_000) + "a", ",")) {
            assertThat(records.cells(record -> record.filled() > 0)).containsExactly(new Object[] {"a"});
        }
    }
}
