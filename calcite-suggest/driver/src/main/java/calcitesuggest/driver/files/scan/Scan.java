package calcitesuggest.driver.files.scan;

import calcitesuggest.typing.ColumnFormat;
import com.google.common.collect.Multiset;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one pass over a table's cells has found.
 *
 * @param sampled rows of cells, as the file has them
 * @param source what kind of file it is, and where the table is in it, in words
 * @param categories how often each cell stands in some columns, by position
 */
public record Scan(
        List<ColumnFormat> formats,
        List<KeptRow> sampled,
        long rowCount,
        String source,
        List<String> warnings,
        Map<Integer, Multiset<Object>> categories)
        implements Serializable {

    /** Of a table whose categories were not counted. */
    public Scan(
            List<ColumnFormat> formats,
            List<@Nullable Object[]> sampled,
            long rowCount,
            String source,
            List<String> warnings) {
        this(formats, sampled.stream().<KeptRow>map(KeptRow.Whole::new).toList(), rowCount, source, warnings, Map.of());
    }
}
