package calcitesuggest.driver.files;

import calcitesuggest.layout.RuleLayoutFinder;
import calcitesuggest.typing.ReadOptions;
import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Streams;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a table of the records of a text file or sheet. */
final class RecordTables {
    private RecordTables() {}

    /**
     * The table.
     *
     * @param source opens the records from their start
     * @param format what kind of file it is, in words
     * @param separator what parts its fields
     */
    static ScannedTable read(
            String name, Supplier<Records> source, ReadOptions options, String format, char separator) {
        RecordScan scan;
        try (Records records = source.get()) {
            scan = RecordScan.of(name, records, new RuleLayoutFinder(), options);
        }
        RecordScan.Extent extent = scan.extent();
        return new ScannedTable(
                name,
                scan.typer().formats(name, scan.names(), separator),
                scan.sample(),
                () -> cells(source.get(), extent),
                format + "; " + scan.describe(),
                scan.warnings());
    }

    private static Stream<@Nullable Object[]> cells(Records records, RecordScan.Extent extent) {
        return Streams.stream(new AbstractIterator<@Nullable Object[]>() {
                    @Override
                    protected @Nullable Object @Nullable [] computeNext() {
                        while (records.next()) {
                            if (extent.holds(records)) {
                                return records.cells();
                            }
                        }
                        return endOfData();
                    }
                })
                .onClose(records::close);
    }
}
