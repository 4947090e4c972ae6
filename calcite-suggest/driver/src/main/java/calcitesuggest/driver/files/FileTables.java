package calcitesuggest.driver.files;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.table.Sample;
import calcitesuggest.text.UniqueNames;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads files as tables. */
public final class FileTables {
    private FileTables() {}

    private record InMemory(MemoryTable table) implements FileTable {
        @Override
        public Sample sample() {
            return table.sample();
        }

        @Override
        public Stream<@Nullable Object[]> rows() {
            return table.rows().stream();
        }
    }

    /** Reads a file as the table of the given name. */
    public static FileTable read(Path file, String name) {
        try (CsvReader<CsvRecord> csv = CsvReader.builder().ofCsvRecord(file)) {
            List<CsvRecord> records = csv.stream().toList();
            List<Column> columns = new ArrayList<>();
            List<@Nullable Object[]> rows = new ArrayList<>();
            records.stream().skip(1).forEach(row -> rows.add(row.getFields().toArray(new Object[0])));
            for (String header : UniqueNames.of(records.get(0).getFields())) {
                columns.add(new Column(header, convert(rows, columns.size())));
            }
            return new InMemory(new MemoryTable(name, columns, rows));
        } catch (IOException e) {
            throw new SuggestException(Code.BAD_FILE, "Cannot read " + file + ".", e);
        }
    }

    private static DataType convert(List<@Nullable Object[]> rows, int column) {
        List<String> cells =
                rows.stream().map(row -> String.valueOf(row[column])).toList();
        DataType type = fit(cells, "-?(0|[1-9]\\d{0,17})")
                ? DataType.INTEGER
                : fit(cells, "-?(0|[1-9]\\d*)(\\.\\d+)?(e[-+]?\\d+)?")
                        ? DataType.DOUBLE
                        : fit(cells, "\\d{4}-(0[1-9]|1[012])-[0-3]\\d") ? DataType.DATE : DataType.TEXT;
        for (int row = 0; row < rows.size(); row++) {
            String cell = cells.get(row);
            rows.get(row)[column] = cell.isEmpty()
                    ? null
                    : switch (type) {
                        case INTEGER -> Long.valueOf(cell);
                        case DOUBLE -> Double.valueOf(cell);
                        case DATE -> LocalDate.parse(cell);
                        default -> cell;
                    };
        }
        return type;
    }

    private static boolean fit(List<String> cells, String pattern) {
        return cells.stream()
                .allMatch(java.util.regex.Pattern.compile("|" + pattern).asMatchPredicate());
    }
}
