package calcitesuggest.driver.files;

import calcitesuggest.table.Column;
import calcitesuggest.table.Sample;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One version of a table held in files, after the scan that decided its columns and drew its sample. */
public interface FileTable {
    Sample sample();

    /** Every row, in the file's order. The caller closes the stream. */
    Stream<@Nullable Object[]> rows();

    Reading reading();

    default List<Column> columns() {
        return sample().rows().columns();
    }
}
