package calcitesuggest.sheets.properties;

import calcitesuggest.sheets.Sheet;
import calcitesuggest.sheets.TableRegion;
import calcitesuggest.sheets.outline.Outline;
import calcitesuggest.sheets.totals.Aggregate;
import calcitesuggest.sheets.totals.Aggregates;
import java.util.List;

/** A table of a sheet with its structure, and the rows and columns that repeat others. */
public record StudiedTable(Outline outline, List<Aggregate> aggregateRows, List<Aggregate> aggregateColumns) {
    public static StudiedTable of(Sheet sheet, TableRegion region) {
        return of(Outline.of(sheet, region));
    }

    public static StudiedTable of(Outline outline) {
        return new StudiedTable(outline, Aggregates.ofRows(outline), Aggregates.ofColumns(outline));
    }

    public TableRegion region() {
        return outline.region();
    }
}
