package calcitesuggest.driver.folder;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.files.FileFormats;
import calcitesuggest.driver.files.base.FileVersion;
import calcitesuggest.driver.files.base.TableSnapshot;
import calcitesuggest.driver.files.base.TableSource;
import calcitesuggest.driver.source.ChangeWatch;
import calcitesuggest.driver.source.NativeSql;
import calcitesuggest.driver.source.PushdownTable;
import calcitesuggest.driver.source.Source;
import calcitesuggest.grid.Grid;
import calcitesuggest.table.Column;
import calcitesuggest.table.Sample;
import calcitesuggest.typing.ReadOptions;
import calcitesuggest.udfs.catalog.ReadingCost;
import calcitesuggest.udfs.concat.FileSeries;
import calcitesuggest.udfs.files.Reading;
import calcitesuggest.udfs.files.Rereadable;
import calcitesuggest.udfs.sql.Sql;
import com.google.common.base.Suppliers;
import com.google.common.collect.Multiset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeFactory;
import org.apache.calcite.rel.type.RelDataTypeField;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.type.SqlTypeName;
import org.apache.calcite.util.ImmutableBitSet;
import org.jspecify.annotations.Nullable;

/** A file as a Calcite table. It is read when a statement first needs its columns. */
final class CalciteFileTable extends PushdownTable implements Rereadable, ReadingCost {
    private final TableSource file;
    private final String name;
    private final FileContext context;
    private final ReadOptions options;
    private final Supplier<TableSnapshot> planned = Suppliers.memoize(this::current);

    /** The engine keeps its columns only for as long as something holds this. */
    @SuppressWarnings("UnusedVariable")
    private volatile @Nullable TableSnapshot queried;

    CalciteFileTable(TableSource file, String name, FileContext context) {
        this(file, name, context, ReadOptions.NONE);
    }

    private CalciteFileTable(TableSource file, String name, FileContext context, ReadOptions options) {
        this.options = options;
        this.file = file;
        this.name = name;
        this.context = context;
    }

    /** A file can become a link after it was listed. */
    private TableSource checked() {
        List<Path> files = file.files();
        if (context.allowedPaths() != AllowedPaths.NONE) {
            files.forEach(context.allowedPaths()::check);
        }
        context.filesRead().addAll(files);
        return file;
    }

    private TableSnapshot current() {
        TableSnapshot table = FileCache.table(checked(), name, options, context.models());
        context.warnings().addOnce(table);
        return table;
    }

    @Override
    public Reading reading() {
        return planned.get().reading();
    }

    @Override
    public List<String> warnings() {
        return Warnings.about(planned.get());
    }

    @Override
    public Rereadable with(ReadOptions newOptions) {
        return new CalciteFileTable(file, name, context, newOptions);
    }

    @Override
    public Map<Integer, Multiset<Object>> categories() {
        return planned.get().categories();
    }

    @Override
    public Stream<@Nullable Object[]> rows() {
        ChangeWatch watch = watch();
        return watch.over(watch.explaining(() -> asPlanned().rows()));
    }

    @Override
    public ChangeWatch watch() {
        return FileVersion.watch(FileVersion.of(file.files()));
    }

    /** Drawing the sample of a Parquet file reads most of it. */
    @Override
    public void checkForDamage() {
        planned.get().sample();
    }

    @Override
    public Optional<Sample> keptSample() {
        return FileCache.kept(file, name, context.models()).map(TableSnapshot::sample);
    }

    @Override
    public long bytes() {
        return file.files().stream().mapToLong(path -> path.toFile().length()).sum();
    }

    @Override
    public Source source() {
        return context.engine();
    }

    @Override
    public boolean isColumnar() {
        return file.files().stream().allMatch(FileFormats::isParquet);
    }

    @Override
    public String location() {
        return file.location();
    }

    @Override
    public List<Column> columns() {
        return planned.get().columns();
    }

    @Override
    public RelDataType getRowType(RelDataTypeFactory types) {
        RelDataTypeFactory.Builder row = types.builder();
        for (RelDataTypeField field : super.getRowType(types).getFieldList()) {
            Integer digits = planned.get().precisions().get(field.getName());
            row.add(
                            field.getName(),
                            digits == null
                                    ? field.getType()
                                    : types.createSqlType(
                                            SqlTypeName.DECIMAL,
                                            digits,
                                            field.getType().getScale()))
                    .nullable(true);
        }
        return row.build();
    }

    @Override
    public SqlNode relation() {
        return relation(ImmutableBitSet.range(columns().size()), true);
    }

    /**
     * Parsing a text file costs far more than keeping some of its columns, so they are kept for later queries. One that
     * takes all columns or only the first rows reads the file as it runs, as does one on a file too large for the memory.
     */
    @Override
    public SqlNode relation(ImmutableBitSet wanted, boolean readsAllRows) {
        TableSnapshot current = asPlanned();
        if (wanted.isEmpty()) {
            return NativeSql.bare("range($0)", Sql.literal(current.rowCount()));
        }
        queried = current;
        DuckDb engine = context.engine();
        ImmutableBitSet all = ImmutableBitSet.range(columns().size());
        boolean keeps = !isColumnar()
                && bytes() <= engine.memory()
                && (engine.loadsText() || (readsAllRows && !wanted.equals(all)));
        return engine.placeOf(List.of(file, name, options), current).relation(current, wanted, keeps);
    }

    private TableSnapshot asPlanned() {
        TableSnapshot current = current();
        if (!current.columns().equals(columns())
                || !current.precisions().equals(planned.get().precisions())) {
            throw new SuggestException(
                    Code.BAD_FILE, "The columns of " + location() + " have changed since the statement was prepared.");
        }
        return current;
    }

    @Override
    public <C> @Nullable C unwrap(Class<C> type) {
        if (type == FileSeries.class) {
            return type.cast(planned.get().series().orElse(null));
        }
        if (type == TableSnapshot.class) {
            return type.cast(planned.get());
        }
        if (type == Grid.class) {
            return type.cast(FileCache.grid(checked()).orElse(null));
        }
        return type == Sample.class ? type.cast(planned.get().sample()) : super.unwrap(type);
    }
}
