package calcitesuggest.web.labelling;

import static java.nio.charset.StandardCharsets.UTF_8;

import calcitesuggest.driver.files.base.TableSource;
import calcitesuggest.grid.Grid;
import calcitesuggest.model.Models;
import calcitesuggest.sheets.TableRegion;
import calcitesuggest.sheets.properties.TableFeatures;
import calcitesuggest.sheets.tidy.SheetStudy;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.lang3.Strings;

/**
 * A sheet to learn from. The questions are about its main table.
 *
 * @param id a digest of its cells, so that it stays the same in a copy or under another name
 * @param view its {@link Evidence}, made in advance so that no file is read between two questions; nothing for a sheet
 *     that is known only from an answer
 */
record PoolSheet(String id, String location, TableFeatures features, Optional<String> view) {
    static PoolSheet of(Path folder, TableSource source, SheetStudy study, Models models) {
        TableRegion main = study.mainRegion().orElseThrow();
        return new PoolSheet(
                digest(study.sheet().grid()),
                Strings.CS.removeStart(
                        source.location(), folder + folder.getFileSystem().getSeparator()),
                study.features(main),
                Optional.of(Evidence.json(study, main, models)));
    }

    static PoolSheet of(Entry.Answer answer) {
        return new PoolSheet(answer.sheet(), answer.location(), TableFeatures.of(answer.features()), Optional.empty());
    }

    private static String digest(Grid grid) {
        Hasher digest = Hashing.murmur3_128().newHasher();
        for (int row = 0; row < grid.height(); row++) {
            grid.row(row).forEach(cell -> digest.putString(cell.text(), UTF_8).putChar('\0'));
            digest.putChar('\1');
        }
        return digest.putString(grid.merges().toString(), UTF_8).hash().toString();
    }
}
