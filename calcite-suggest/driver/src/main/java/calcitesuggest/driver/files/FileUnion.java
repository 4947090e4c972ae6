package calcitesuggest.driver.files;

import calcitesuggest.driver.files.base.FileQuery;
import calcitesuggest.driver.files.base.InPlace;
import calcitesuggest.driver.files.base.TableSnapshot;
import calcitesuggest.driver.files.json.KeyedColumns;
import calcitesuggest.driver.files.scan.Scan;
import calcitesuggest.driver.files.scan.ScannedTable;
import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.table.Reservoir;
import calcitesuggest.table.Sample;
import calcitesuggest.text.Names;
import calcitesuggest.text.Phrases;
import calcitesuggest.typing.ColumnFormat;
import calcitesuggest.typing.ReadOptions;
import calcitesuggest.typing.TypeRequest;
import calcitesuggest.udfs.concat.FileSeries;
import calcitesuggest.udfs.sql.ColumnList;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Iterators;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Stacks the tables of several files, aligned by column name. Where each file has numbers in a column, or each has
 * dates, it keeps its own way of writing them. Any other column is typed anew, on the cells of all the files together.
 */
final class FileUnion {
    private static final String SOURCE_FILE = "source_file";
    private static final int ROWS_A_LAYOUT = 1000;

    private final ReadOptions options;
    private final KeyedColumns columns;
    private final List<UnionPart> parts = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final Map<List<String>, MemoryTable> layouts = new LinkedHashMap<>();
    /** For each column, its format in each file in which it has values. */
    private final ListMultimap<Integer, ColumnFormat> formats = ArrayListMultimap.create();

    /** Drawn from the samples of the files, each row as wide as the whole was then. */
    private final Reservoir<@Nullable Object[]> sample = Reservoir.ofRows(1);

    FileUnion(String location, ReadOptions options) {
        this.options = options;
        this.columns = new KeyedColumns(location);
    }

    void add(String label, TableSnapshot table) {
        List<Column> own = table.columns();
        if (table.rowCount() == 0 && own.size() == 1) {
            warnings.add(label + " is empty, and gives no rows.");
            return;
        }
        List<Integer> positions = own.stream()
                .map(column -> columns.position(Names.fold(column.name()), column.name()))
                .toList();
        List<@Nullable Object[]> sampled = table.sampledRows();
        BitSet empty = sampled.size() < table.rowCount() ? new BitSet() : emptyColumns(sampled, own.size());
        for (int i = empty.nextClearBit(0); i < own.size(); i = empty.nextClearBit(i + 1)) {
            formats.put(positions.get(i), table.formats().get(i));
        }
        layouts.computeIfAbsent(
                own.stream().map(Column::name).toList(),
                unused -> new MemoryTable(label, own, Reservoir.sample(sampled, ROWS_A_LAYOUT)));
        UnionPart part = new UnionPart(label, table.formats(), table.cells(), table.inPlace(), positions);
        parts.add(part);
        int width = columns.size() + 1;
        sample.addSample(Lists.transform(sampled, row -> part.aligned(row, width)), table.rowCount());
        table.reading().warnings().forEach(warning -> warnings.add(label + ": " + warning));
    }

    private static BitSet emptyColumns(List<@Nullable Object[]> rows, int width) {
        BitSet empty = new BitSet();
        empty.set(0, width);
        for (int at = 0; at < rows.size() && !empty.isEmpty(); at++) {
            @Nullable Object[] row = rows.get(at);
            IntStream.range(0, width).filter(column -> row[column] != null).forEach(empty::clear);
        }
        return empty;
    }

    TableSnapshot table(String name) {
        if (parts.stream().anyMatch(part -> part.positions().size() < columns.size())) {
            boolean mayBeRenamed = parts.stream()
                    .anyMatch(part -> !part.positions().containsAll(parts.get(0).positions())
                            && !parts.get(0).positions().containsAll(part.positions()));
            warnings.add(
                    0,
                    "Its files or sheets differ in their columns. A column is NULL in those that lack it."
                            + (mayBeRenamed
                                    ? " Some seem to be renamed: SUGGEST_CONCAT(" + ColumnList.quote(name)
                                            + ") aligns them."
                                    : ""));
        }
        Set<Integer> settled = new HashSet<>();
        Map<String, TypeRequest> types = new HashMap<>(options.types());
        for (int column : formats.keySet()) {
            List<ColumnFormat> own = formats.get(column);
            if (options.typeOf(columns.name(column)) == null && agree(own)) {
                settled.add(column);
                own.stream()
                        .map(ColumnFormat::doubt)
                        .filter(doubt -> !doubt.isEmpty())
                        .limit(1)
                        .forEach(warnings::add);
                // Values alone would not show these two types.
                own.stream()
                        .map(format -> format.column().type())
                        .filter(type -> type == DataType.TEXT || type == DataType.DOUBLE)
                        .forEach(type -> types.put(columns.name(column), TypeRequest.parse(type.name())));
            }
        }
        // No folded name has capitals, so this column is always a new one.
        int labelPosition = columns.position("SOURCE", SOURCE_FILE);
        types.put(columns.name(labelPosition), TypeRequest.parse(DataType.TEXT.name()));
        List<UnionPart> files = List.copyOf(parts);
        String source = Phrases.count(files.size(), "file") + ", aligned by column name";
        Supplier<Stream<@Nullable Object[]>> cells = () -> stack(files, settled, labelPosition + 1);
        Scan scan = settled.containsAll(formats.keySet()) && options.types().isEmpty()
                ? withoutReading(source)
                : columns.scan(name, cells, options.withTypes(types), source, warnings);
        List<Column> whole = Lists.transform(scan.formats(), ColumnFormat::column);

        boolean hidesIndex = whole.stream().anyMatch(column -> column.name().equalsIgnoreCase(FileQuery.FILE_INDEX));
        return new ScannedTable(name, scan, cells)
                .readableBy(hidesIndex ? InPlace.NEVER : inPlace(files, settled, whole))
                .madeOf(new FileSeries(files.stream().map(UnionPart::label).toList(), List.copyOf(layouts.values())));
    }

    /** Where every column is settled, the files' own scans say all. */
    private Scan withoutReading(String source) {
        int width = columns.size();
        List<ColumnFormat> whole = IntStream.range(0, width)
                .mapToObj(this::widest)
                .map(ColumnFormat::unchanged)
                .toList();
        List<@Nullable Object[]> rows = Reservoir.sample(sample.items(), Sample.capacity(width)).stream()
                .map(row -> {
                    @Nullable Object[] wider = Arrays.copyOf(row, width);
                    wider[row.length - 1] = null;
                    wider[width - 1] = row[row.length - 1];
                    return wider;
                })
                .toList();
        return new Scan(whole, rows, sample.seen(), source, warnings);
    }

    /** Of formats that {@link #agree}. */
    private Column widest(int position) {
        List<Column> own = Lists.transform(formats.get(position), ColumnFormat::column);
        DataType type = Stream.of(DataType.DOUBLE, DataType.DECIMAL, DataType.TIMESTAMP)
                .filter(wide -> own.stream().anyMatch(column -> column.type() == wide))
                .findFirst()
                .orElse(own.isEmpty() ? DataType.TEXT : own.get(0).type());
        int scale = type == DataType.DECIMAL
                ? own.stream().mapToInt(Column::scale).max().orElse(0)
                : 0;
        return new Column(columns.name(position), type, scale);
    }

    private static InPlace inPlace(List<UnionPart> files, Set<Integer> settled, List<Column> whole) {
        return wanted -> {
            boolean areSettled =
                    wanted.stream().allMatch(column -> settled.contains(column) || column == whole.size() - 1);
            List<FileQuery> queries = files.stream()
                    .flatMap(part -> part.query(wanted, whole).stream())
                    .toList();
            return areSettled && queries.size() == files.size() ? Optional.of(queries) : Optional.empty();
        };
    }

    private static boolean agree(List<ColumnFormat> own) {
        List<DataType> types =
                own.stream().map(format -> format.column().type()).toList();
        return own.stream().allMatch(format -> format.unit() == own.get(0).unit())
                && (types.stream().allMatch(DataType::isNumber)
                        || types.stream().allMatch(DataType::hasDate)
                        || own.stream()
                                .allMatch(format -> format.column().type() == types.get(0)
                                        && format.doubt().isEmpty()));
    }

    /** Unlike flatMap, this does not buffer a whole file when its rows are pulled one by one. */
    private static Stream<@Nullable Object[]> stack(List<UnionPart> parts, Set<Integer> settled, int width) {
        Deque<Stream<?>> open = new ArrayDeque<>();
        Iterator<Iterator<@Nullable Object[]>> files = Iterators.transform(parts.iterator(), part -> {
            Stream<@Nullable Object[]> rows = part.rows(settled, width);
            if (!open.isEmpty()) {
                open.pop().close();
            }
            open.push(rows);
            return rows.iterator();
        });
        return Streams.stream(Iterators.concat(files)).onClose(() -> open.forEach(Stream::close));
    }
}
