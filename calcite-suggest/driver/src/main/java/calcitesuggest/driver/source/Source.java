package calcitesuggest.driver.source;

import calcitesuggest.table.Column;
import java.util.List;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlDialect;
import org.jspecify.annotations.Nullable;

/** Something that runs SQL on its own tables: a database, or the engine that holds the files. */
public interface Source {
    SourceKind kind();

    SqlDialect dialect();

    /** Runs a query in the source's dialect. The caller closes the stream. */
    Stream<@Nullable Object[]> query(String sql, List<Column> columns, Deadline deadline);
}
