package calcitesuggest.driver.files.parquet;

import calcitesuggest.SuggestException;
import calcitesuggest.driver.files.base.BadFile;
import calcitesuggest.driver.files.base.FileEngine;
import calcitesuggest.driver.files.base.FileQuery;
import calcitesuggest.driver.files.base.FileVersion;
import calcitesuggest.driver.files.base.Limits;
import calcitesuggest.driver.files.base.SingleFileSource;
import calcitesuggest.driver.files.base.TableSnapshot;
import calcitesuggest.driver.files.json.KeyedColumns;
import calcitesuggest.driver.files.scan.Scan;
import calcitesuggest.driver.files.scan.ScannedTable;
import calcitesuggest.driver.source.ChangeWatch;
import calcitesuggest.driver.source.Operation;
import calcitesuggest.model.Models;
import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.table.Reservoir;
import calcitesuggest.table.Sample;
import calcitesuggest.text.UniqueNames;
import calcitesuggest.typing.ColumnFormat;
import calcitesuggest.typing.ReadOptions;
import calcitesuggest.typing.TypeRequest;
import calcitesuggest.udfs.sql.Select;
import calcitesuggest.udfs.sql.Sql;
import calcitesuggest.udfs.table.Deadline;
import com.google.common.base.Joiner;
import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlSelect;
import org.jspecify.annotations.Nullable;

/** A Parquet file, which DuckDB reads where it lies. Its columns keep their types. */
public record ParquetSource(Path path) implements SingleFileSource {
    /** What is learned of a file outlives the connection that asked, so this engine belongs to none. */
    private static final FileEngine ENGINE = new FileEngine();

    private static final String READER = "read_parquet";
    private static final Column COUNT = new Column("n", DataType.INTEGER);

    @Override
    public TableSnapshot read(String name, ReadOptions options, Models models) {
        return explained(() -> {
            ScannedTable table = readAsStored(name);
            return options.equals(ReadOptions.NONE) ? table : retyped(table, name, options);
        });
    }

    private <T> T explained(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (SuggestException e) {
            throw e.code() != SuggestException.Code.SOURCE_FAILED
                    ? e
                    : BadFile.of(
                            location(),
                            "its footer or a row group",
                            "it is cut short, damaged or not Parquet (" + e.getMessage() + "). Copy or export it again",
                            e);
        }
    }

    private ScannedTable readAsStored(String name) {
        SqlNode file = FileEngine.reader(READER, List.of(path), List.of());
        List<ParquetColumn> stored = ENGINE.withConnection(connection -> ParquetColumn.list(connection, file));
        if (stored.size() > Limits.COLUMNS) {
            throw Limits.exceeded(location(), Limits.COLUMNS, "columns");
        }
        UniqueNames names = new UniqueNames();
        List<Column> columns = new ArrayList<>();
        List<SqlNode> values = new ArrayList<>();
        List<SqlNode> items = new ArrayList<>();
        Map<String, Integer> precisions = new HashMap<>();
        for (ParquetColumn each : stored) {
            ParquetColumn column = each.finerThanMicroseconds()
                            .filter(finer -> count(file, finer) > 0)
                            .isPresent()
                    ? each.asText()
                    : each;
            String unique = names.claim(column.column().name());
            columns.add(column.column().withName(unique));
            values.add(column.value());
            items.add(Sql.as(column.value(), unique));
            column.precision().ifPresent(digits -> precisions.put(unique, digits));
        }
        SqlNode query = Select.of(items, file).build();
        Supplier<Stream<@Nullable Object[]>> rows = () -> run(query, columns);
        List<ColumnFormat> formats =
                columns.stream().map(ColumnFormat::unchanged).toList();
        long count = count(file, Sql.literal(true));
        int capacity = Sample.capacity(columns.size());
        boolean isShort = count <= capacity;
        ScannedTable table = new ScannedTable(
                name, new Scan(formats, isShort ? draw(query, columns) : List.of(), count, "Parquet", List.of()), rows);
        if (!isShort) {
            ChangeWatch watch = FileVersion.watch(FileVersion.of(files()));
            // These are the rows that a scan would draw, so the same data gives the same sample in any format.
            table.sampledBy(() -> watch.around(() ->
                    explained(() -> draw(rowsAt(Reservoir.positions(count, capacity), query), columns))));
        }
        return table.readableBy(wanted -> Optional.of(List.of(
                        new FileQuery(READER, path, List.of(), Lists.transform(wanted, values::get), "", true))))
                .withPrecisions(precisions);
    }

    private static List<@Nullable Object[]> draw(SqlNode query, List<Column> columns) {
        Reservoir<@Nullable Object[]> sample = Reservoir.ofRows(columns.size());
        try (Stream<@Nullable Object[]> drawn = run(query, columns)) {
            drawn.forEach(sample::add);
        }
        return sample.items();
    }

    private static SqlNode rowsAt(List<Long> positions, SqlNode query) {
        SqlNode position = Sql.name("file_row_number");
        SqlSelect select = (SqlSelect) query;
        return Select.of(select.getSelectList(), Objects.requireNonNull(select.getFrom()))
                .where(FileEngine.DIALECT.spell(
                        Operation.AMONG, position, Sql.literal(Joiner.on(',').join(positions))))
                .orderBy(List.of(position))
                .build();
    }

    /** The columns that the options leave alone keep their stored types. */
    private TableSnapshot retyped(TableSnapshot table, String name, ReadOptions options) {
        KeyedColumns columns = new KeyedColumns(location());
        Map<String, TypeRequest> types = new HashMap<>(options.types());
        for (Column column : table.columns()) {
            columns.position(column.name(), column.name());
            if (options.typeOf(column.name()) == null) {
                types.put(column.name(), TypeRequest.parse(column.type().name()));
            }
        }
        return new ScannedTable(
                name, columns.scan(name, table.cells(), options.withTypes(types), "Parquet", List.of()), table.cells());
    }

    private static long count(SqlNode file, SqlNode condition) {
        try (Stream<@Nullable Object[]> rows =
                run(Select.of(List.of(Sql.countAll()), file).where(condition).build(), List.of(COUNT))) {
            return (Long) Objects.requireNonNull(rows.iterator().next()[0]);
        }
    }

    private static Stream<@Nullable Object[]> run(SqlNode query, List<Column> columns) {
        return ENGINE.query(query.toSqlString(FileEngine.DIALECT).getSql(), columns, Deadline.NONE);
    }
}
