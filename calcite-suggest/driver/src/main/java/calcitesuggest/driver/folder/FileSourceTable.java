package calcitesuggest.driver.folder;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.files.FileTable;
import calcitesuggest.driver.source.Source;
import calcitesuggest.driver.source.SourceTable;
import calcitesuggest.table.Column;
import calcitesuggest.table.Sample;
import com.google.common.base.Suppliers;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.apache.calcite.sql.SqlNode;
import org.jspecify.annotations.Nullable;

/** A file as a Calcite table. It is read when a statement first needs its columns. */
final class FileSourceTable extends SourceTable {
    private final Path file;
    private final String name;
    private final DuckDb engine;
    private final Supplier<FileTable> planned = Suppliers.memoize(this::current);

    FileSourceTable(Path file, String name, DuckDb engine) {
        this.file = file;
        this.name = name;
        this.engine = engine;
    }

    private FileTable current() {
        return FileCache.current(file, name);
    }

    @Override
    public Source source() {
        return engine;
    }

    @Override
    public String location() {
        return file.toString();
    }

    @Override
    public List<Column> columns() {
        return planned.get().columns();
    }

    @Override
    public SqlNode relation() {
        FileTable current = current();
        if (!current.columns().equals(columns())) {
            throw new SuggestException(
                    Code.BAD_FILE, "The columns of " + file + " have changed since the statement was prepared.");
        }
        return engine.relation(file, current);
    }

    @Override
    public <C> @Nullable C unwrap(Class<C> type) {
        return type == Sample.class ? type.cast(planned.get().sample()) : super.unwrap(type);
    }
}
