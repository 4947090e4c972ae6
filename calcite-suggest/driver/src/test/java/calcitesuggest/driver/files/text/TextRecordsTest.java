package calcitesuggest.driver.files.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import calcitesuggest.SuggestException;
import calcitesuggest.driver.files.base.Limits;
import calcitesuggest.driver.files.base.LineBlocks;
import calcitesuggest.driver.files.text.Dialect.Quirk;
import calcitesuggest.table.Reservoir;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextRecordsTest {
    private static final List<String> CELLS =
            List.of("", "1", "20.5", " a ", "a,b", "a\"b", "\"", "a\nb", "a\r\nb", "é😀");

    private static TextRecords open(String text, String delimiter) {
        return new TextRecords(new StringReader(text), new Dialect(delimiter, '"', Quirk.NONE), "f", Limits.COLUMNS);
    }

    /** All that it gives, with the failure last. */
    private static List<String> read(TextRecords source) {
        List<String> seen = new ArrayList<>();
        try (TextRecords records = source) {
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
    void blocksGiveWhatOneParserDoesWhereverTheyAreCut() {
        List<String> pieces =
                List.of(",", ",", "\n", "\n", "\r", "\r\n", "\"", "\"\"", ",\"", "\",", "a", "é€😀", " ", "'=1");
        Random random = new Random(1);
        for (int round = 0; round < 400; round++) {
            StringBuilder text = new StringBuilder();
            for (int block = 1; block <= 1 + round % 3; block++) {
                text.append("x".repeat(block * LineBlocks.SIZE - text.length() - random.nextInt(12)));
                random.ints(random.nextInt(14), 0, pieces.size()).forEach(piece -> text.append(pieces.get(piece)));
            }
            CsvBlocks blocks =
                    new CsvBlocks(() -> new StringReader(text.toString()), new Dialect(",", '"', Quirk.NONE), "f");

            assertThat(read(new TextRecords(blocks)).equals(read(open(text.toString(), ","))))
                    .as(() -> text.toString().replaceAll("x+", "x"))
                    .isTrue();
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
