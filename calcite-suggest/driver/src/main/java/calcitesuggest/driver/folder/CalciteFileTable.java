package calcitesuggest.driver.folder;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.files.FileFormats;
import calcitesuggest.driver.files.base.TableSnapshot;
import calcitesuggest.driver.files.base.TableSource;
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
import com.google.common.base.Suppliers;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeFactory;
import org.apache.calcite.rel.type.RelDataTypeField;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.type.SqlTypeName;
import org.jspecify.annotations.Nullable;

/** A file as a Calcite table. It is read when a statement first needs its columns. */
final class CalciteFileTable extends PushdownTable implements Rereadable, ReadingCost {
    private final TableSource file;
    private final String name;
    private final FileContext context;
    private final Supplier<TableSnapshot> planned = Suppliers.memoize(() -> current(ReadOptions.NONE));

    CalciteFileTable(TableSource file, String name, FileContext context) {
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

    private TableSnapshot current(ReadOptions options) {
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
    public List<Column> columns(ReadOptions options) {
        return current(options).columns();
    }

    @Override
    public Stream<@Nullable Object[]> rows(ReadOptions options) {
        return current(options).rows();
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
        TableSnapshot current = current(ReadOptions.NONE);
        if (!current.columns().equals(columns())
                || !current.precisions().equals(planned.get().precisions())) {
            throw new SuggestException(
                    Code.BAD_FILE, "The columns of " + location() + " have changed since the statement was prepared.");
        }
        return context.engine().relation(file, current);
    }

    @Override
    public <C> @Nullable C unwrap(Class<C> type) {
        if (type == FileSeries.class) {
            return type.cast(planned.get().series().orElse(null));
        }
        if (type == Grid.class) {
            return type.cast(FileCache.grid(checked()).orElse(null));
        }
        return type == Sample.class ? type.cast(planned.get().sample()) : super.unwrap(type);
    }
}
