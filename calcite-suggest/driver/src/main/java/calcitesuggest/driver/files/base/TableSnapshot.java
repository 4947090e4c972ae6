package calcitesuggest.driver.files.base;

import calcitesuggest.table.Column;
import calcitesuggest.table.Sample;
import calcitesuggest.typing.ColumnFormat;
import calcitesuggest.udfs.concat.FileSeries;
import calcitesuggest.udfs.files.Reading;
import com.google.common.collect.Multiset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One version of a table held in files, after the scan that decided its columns and drew its sample. */
public interface TableSnapshot {
    String name();

    /** It may take a while, and a plain query does not need it. */
    Sample sample();

    /** Whether the sample has every row. */
    boolean isWhole();

    /** About how many characters of text the sample holds. */
    long sampledCharacters();

    /** Every row, in the file's order. The caller closes the stream. */
    Stream<@Nullable Object[]> rows();

    /** Reads the same rows as the file has them, before their formats are applied. It does not hold the sample. */
    Supplier<Stream<@Nullable Object[]>> cells();

    List<ColumnFormat> formats();

    Reading reading();

    InPlace inPlace();

    long rowCount();

    /** The rows of its sample, each made only when it is asked for. That is cheaper than {@link #sample} for a few. */
    List<@Nullable Object[]> sampledRows();

    /** How often each value stands in some text columns, by position. */
    Map<Integer, Multiset<Object>> categories();

    /** The digits of the decimal columns, by name, for which the file declares them. DuckDB is faster with 18 or fewer. */
    default Map<String, Integer> precisions() {
        return Map.of();
    }

    /** Its files, if it is made of a pattern's. */
    default Optional<FileSeries> series() {
        return Optional.empty();
    }

    List<Column> columns();
}
