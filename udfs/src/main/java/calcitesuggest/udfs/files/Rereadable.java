package calcitesuggest.udfs.files;

import calcitesuggest.table.Column;
import calcitesuggest.typing.ReadOptions;
import calcitesuggest.udfs.table.ScanFindings;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table that comes from files, which could be read in other ways. A Calcite table may unwrap to this. */
public interface Rereadable extends ScanFindings {

    Reading reading();

    /** Those of its reading, and the doubts about its columns. */
    List<String> warnings();

    @Override
    default boolean hasSuspectedTotal() {
        return reading().warnings().stream().anyMatch(warning -> warning.contains("looks like a total"));
    }

    /** The same files, read in another way. It is a Calcite table too. */
    Rereadable with(ReadOptions options);

    List<Column> columns();

    /** The caller closes the stream. */
    Stream<@Nullable Object[]> rows();
}
