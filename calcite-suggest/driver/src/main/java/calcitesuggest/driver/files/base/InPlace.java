package calcitesuggest.driver.files.base;

import java.util.List;
import java.util.Optional;

/** How DuckDB gets columns of a table straight from its files, with the values that we would give. It holds no rows. */
@FunctionalInterface
public interface InPlace {
    InPlace NEVER = wanted -> Optional.empty();

    /** A query for each file, in their order. Nothing if any of the columns, by position, needs our own reader. */
    Optional<List<FileQuery>> queries(List<Integer> wanted);
}
