package calcitesuggest.sheets.totals;

import calcitesuggest.sheets.Wording;
import calcitesuggest.sheets.totals.Aggregate.Evidence;
import calcitesuggest.sheets.totals.Line.Trait;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds the lines with which an export ends after its last dated row: a credit limit, a count of records, a maximum.
 * Such a line is shaped like none of the records, and either stands apart from them or is called a statistic. A pending
 * booking, or the second half of an entry, is shaped like the others and stays.
 */
record Summaries(List<Line> lines, Findings findings) {
    void find() {
        int end = lines.size();
        while (end > 0 && !lines.get(end - 1).is(Trait.DATED)) {
            end--;
        }
        if (end == 0 || end == lines.size()) {
            return;
        }
        List<Integer> records = Aggregates.indexes(0, end);
        Set<BitSet> undatedShapes = new HashSet<>();
        records.stream()
                .filter(index -> !lines.get(index).is(Trait.DATED) && !findings.has(index))
                .forEach(index -> undatedShapes.add(shape(lines.get(index))));
        int fewestLabels = records.stream()
                .map(lines::get)
                .filter(line -> line.is(Trait.DATED))
                .mapToInt(line -> shape(line).cardinality())
                .min()
                .orElseThrow();
        boolean followsTotal = false;
        boolean followsGap = false;
        for (int index = end; index < lines.size(); index++) {
            Line line = lines.get(index);
            followsGap |= line.is(Trait.AFTER_GAP);
            followsTotal |= findings.has(index);
            if (undatedShapes.contains(shape(line))) {
                continue;
            }
            // With no more than its date missing, it may be a booking that has not been posted yet.
            boolean mayBeRecord =
                    fewestLabels > 1 && !line.is(Trait.MISDATED) && shape(line).cardinality() >= fewestLabels - 1;
            if (Wording.BARE_STATISTIC.isIn(line.label()) || ((followsTotal || followsGap) && !mayBeRecord)) {
                findings.add(index, Evidence.SUMMARY, records, 0);
            } else if (followsTotal) {
                findings.add(index, Evidence.DOUBT, records, 0);
            }
        }
    }

    /** Which of its labels a line has. */
    private static BitSet shape(Line line) {
        BitSet filled = new BitSet();
        for (int cell = 0; cell < line.cells().size(); cell++) {
            filled.set(cell, !line.cells().get(cell).isEmpty());
        }
        return filled;
    }
}
