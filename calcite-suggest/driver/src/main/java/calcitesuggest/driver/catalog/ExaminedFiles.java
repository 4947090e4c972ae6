package calcitesuggest.driver.catalog;

import calcitesuggest.udfs.catalog.Origin;
import calcitesuggest.udfs.catalog.ReadingCost;
import calcitesuggest.udfs.table.Catalog;
import calcitesuggest.udfs.table.Session;
import com.google.common.base.Suppliers;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * The files that a listing reads for their warnings: all small ones, all that were read before, and of the others the
 * smallest, as far as they are cheap to scan together. So a folder of large files is still listed in seconds.
 */
final class ExaminedFiles {
    private static final Pattern PACKED = Pattern.compile("(?i)\\.(xls[xmb]|ods|gz|zip)\\b");
    private static final int PACKING = 8;

    private final Supplier<Long> largest;

    ExaminedFiles(Session session) {
        largest = Suppliers.memoize(() -> largestAffordable(session));
    }

    boolean includes(Catalog.Entry file) {
        ReadingCost cost = file.unwrap(ReadingCost.class).orElseThrow();
        return TidyViews.isSmall(file) || cost.keptSample().isPresent() || effort(file) <= largest.get();
    }

    /** In bytes of plain text. */
    private static long effort(Catalog.Entry file) {
        boolean packed = PACKED.matcher(file.unwrap(Origin.class).orElseThrow().location())
                .find();
        return file.unwrap(ReadingCost.class).orElseThrow().bytes() * (packed ? PACKING : 1);
    }

    private static long largestAffordable(Session session) {
        long[] sizes = new Schemas(session)
                .storedTables().stream()
                        .filter(table -> table.unwrap(ReadingCost.class).isPresent())
                        .mapToLong(file ->
                                Schemas.orIfBroken(() -> TidyViews.isSmall(file) ? 0 : effort(file), failure -> 0L))
                        .sorted()
                        .toArray();
        long total = 0;
        for (long size : sizes) {
            total += size;
            if (total > ReadingCost.CHEAP_BYTES) {
                return size - 1;
            }
        }
        return total;
    }
}
