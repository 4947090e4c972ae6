package calcitesuggest.driver.files.text;

import calcitesuggest.driver.files.base.BadFile;
import calcitesuggest.driver.files.base.InPlace;
import calcitesuggest.driver.files.base.Limits;
import calcitesuggest.driver.files.base.LineBlocks;
import calcitesuggest.driver.files.base.SingleFileSource;
import calcitesuggest.driver.files.base.TableSnapshot;
import calcitesuggest.driver.files.scan.RecordScan;
import calcitesuggest.driver.files.scan.Scan;
import calcitesuggest.driver.files.scan.ScanStore;
import calcitesuggest.driver.files.scan.ScannedTable;
import calcitesuggest.grid.Cell;
import calcitesuggest.grid.Grid;
import calcitesuggest.model.Models;
import calcitesuggest.typing.ReadOptions;
import de.siegmar.fastcsv.reader.CsvParseException;
import java.io.InputStream;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A file of delimited text. */
public record TextSource(Path path) implements SingleFileSource {

    /** With all that is needed to read the rows again. */
    private record TextScan(
            Scan scan,
            String encoding,
            Dialect dialect,
            RecordScan.Extent extent,
            @Nullable CsvLayout layout) implements Serializable {}

    @Override
    public TableSnapshot read(String name, ReadOptions options, Models models) {
        TextScan scanned =
                ScanStore.get(path, name, options, models, TextScan.class, () -> scan(name, options, models));
        TextFile file = TextFile.of(path, scanned.encoding());
        Dialect dialect = scanned.dialect();
        CsvLayout layout = scanned.layout();
        return new ScannedTable(
                        name,
                        scanned.scan(),
                        scanned.extent().cells(() -> open(file, UnaryOperator.identity(), dialect)))
                .readableBy(
                        layout == null
                                ? InPlace.NEVER
                                : layout.inPlace(path, scanned.scan().formats()));
    }

    private TextScan scan(String name, ReadOptions options, Models models) {
        return inItsDialect(options, (file, dialect) -> {
            ByteSurvey bytes = new ByteSurvey(file.charset());
            TextRecords records =
                    open(file, bytes::watch, dialect).ofFile(path.toFile().length());
            RecordScan scan =
                    RecordScan.of(name, records, options, dialect.delimiter().charAt(0), models);
            String format = "Text in " + file.charset() + "; " + dialect.describe()
                    + (records.hasGuards() ? "; apostrophes before formulas taken off" : "");
            boolean isPlain = dialect.isPlain() && records.isPlain() && scan.isPlain();
            return new TextScan(
                    scan.findings(format, file.warnings()),
                    file.charset().name(),
                    dialect,
                    scan.extent(),
                    isPlain ? bytes.layout(dialect.delimiter(), scan.fields()) : null);
        });
    }

    @Override
    public Optional<Grid> grid() {
        return Optional.of(inItsDialect(ReadOptions.NONE, (file, dialect) -> {
            try (Stream<@Nullable Object[]> lines =
                    new TextRecords(file.open(), dialect, location(), Limits.FIELDS).cells(record -> true)) {
                return Grid.of(lines.map(cells ->
                                        Arrays.stream(cells).map(Cell::of).toList())
                                .iterator())
                        .withSeparator(dialect.delimiter().charAt(0));
            }
        }));
    }

    private TextRecords open(TextFile file, UnaryOperator<InputStream> filter, Dialect dialect) {
        // What a quirk means may depend on other lines.
        return dialect.quirk() == Dialect.Quirk.NONE && path.toFile().length() > LineBlocks.SIZE
                ? new TextRecords(new CsvBlocks(() -> file.open(filter), dialect, location()))
                : new TextRecords(file.open(filter), dialect, location(), Limits.COLUMNS);
    }

    /** The start of a file may not show its quirks, so a quote that fails further down is tried in the other ways. */
    private <T> T inItsDialect(ReadOptions options, BiFunction<TextFile, Dialect, T> reader) {
        TextFile file = TextFile.of(path, options.encoding());
        Dialect sniffed = new DialectSniffer(file.head(DialectSniffer.HEAD_CHARACTERS), options).sniff();
        return BadFile.firstThatReads(
                sniffed.withOtherQuirks().map(dialect -> () -> reader.apply(file, dialect)), CsvParseException.class);
    }
}
