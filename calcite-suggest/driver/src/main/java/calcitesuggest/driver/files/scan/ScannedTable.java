package calcitesuggest.driver.files.scan;

import calcitesuggest.driver.files.base.InPlace;
import calcitesuggest.driver.files.base.TableSnapshot;
import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.table.Reservoir;
import calcitesuggest.table.Sample;
import calcitesuggest.typing.ColumnFormat;
import calcitesuggest.typing.RowReader;
import calcitesuggest.udfs.concat.FileSeries;
import calcitesuggest.udfs.files.Reading;
import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table whose cells have been scanned once for their formats, and are read again only if the sample lacks some. */
public final class ScannedTable implements TableSnapshot {
    private final String name;
    private final List<ColumnFormat> formats;
    private final List<Column> columns;
    private final long rowCount;
    private final Supplier<Stream<@Nullable Object[]>> cells;
    private final Reading reading;
    private final Map<Integer, Multiset<Object>> categories;
    private final Supplier<Sample> sample = Suppliers.memoize(this::makeSample);
    private final boolean isWhole;
    private long sampledCharacters;
    private volatile Supplier<List<@Nullable Object[]>> sampledRows;
    private InPlace inPlace = InPlace.NEVER;
    private Map<String, Integer> precisions = Map.of();
    private Optional<FileSeries> series = Optional.empty();

    /** With what reads all the rows of cells again. */
    public ScannedTable(String name, Scan scan, Supplier<Stream<@Nullable Object[]>> cells) {
        this.name = name;
        this.formats = scan.formats();
        this.columns = formats.stream().map(ColumnFormat::column).toList();
        this.rowCount = scan.rowCount();
        this.cells = cells;
        this.isWhole = scan.sampled().size() == rowCount;
        this.sampledCharacters =
                scan.sampled().stream().mapToLong(KeptRow::characters).sum();
        this.sampledRows =
                () -> Lists.transform(Lists.transform(scan.sampled(), KeptRow::cells), new RowReader(formats)::read);
        this.reading = new Reading(
                scan.source(),
                formats.stream()
                        .map(format -> format.doubt().isEmpty() ? format.remark() : format.doubt())
                        .toList(),
                scan.warnings());
        this.categories = Maps.filterKeys(
                scan.categories(),
                column -> column < formats.size()
                        && formats.get(column).column().type() == DataType.TEXT
                        && formats.get(column).nulls().isEmpty());
    }

    /** The cells that the rows were made of can then go. */
    private Sample makeSample() {
        List<@Nullable Object[]> rows = List.copyOf(sampledRows.get());
        sampledRows = () -> rows;
        return new Sample(new MemoryTable(name, columns(), rows), rowCount);
    }

    /** For a long table whose scan drew no sample. */
    public ScannedTable sampledBy(Supplier<List<@Nullable Object[]>> cellsOfSample) {
        sampledRows = () -> Lists.transform(cellsOfSample.get(), new RowReader(formats)::read);
        sampledCharacters = Reservoir.MAX_CHARACTERS;
        return this;
    }

    public ScannedTable readableBy(InPlace engine) {
        inPlace = engine;
        return this;
    }

    public ScannedTable withPrecisions(Map<String, Integer> declared) {
        precisions = declared;
        return this;
    }

    public ScannedTable madeOf(FileSeries files) {
        series = Optional.of(files);
        return this;
    }

    @Override
    public Sample sample() {
        return sample.get();
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public boolean isWhole() {
        return isWhole;
    }

    @Override
    public long sampledCharacters() {
        return sampledCharacters;
    }

    @Override
    public List<Column> columns() {
        return columns;
    }

    @Override
    public long rowCount() {
        return rowCount;
    }

    @Override
    public List<@Nullable Object[]> sampledRows() {
        return sampledRows.get();
    }

    @Override
    public Map<Integer, Multiset<Object>> categories() {
        return categories;
    }

    @Override
    public Optional<FileSeries> series() {
        return series;
    }

    @Override
    public Map<String, Integer> precisions() {
        return precisions;
    }

    @Override
    public InPlace inPlace() {
        return inPlace;
    }

    @Override
    public Supplier<Stream<@Nullable Object[]>> cells() {
        return cells;
    }

    @Override
    public List<ColumnFormat> formats() {
        return formats;
    }

    @Override
    public Reading reading() {
        return reading;
    }

    @Override
    public Stream<@Nullable Object[]> rows() {
        return isWhole ? sample().rows().rows().stream() : cells.get().map(new RowReader(formats)::read);
    }
}
