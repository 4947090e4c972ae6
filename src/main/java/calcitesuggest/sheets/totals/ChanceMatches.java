package calcitesuggest.sheets.totals;

import calcitesuggest.sheets.totals.Aggregate.Evidence;
import calcitesuggest.sheets.totals.Line.Trait;
import com.google.common.math.DoubleMath;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Corrects for multiple testing. Among many records a few add up from their neighbours, or bear a name that is also a
 * word for "of which". True subtotals recur and cover their table. Where unannounced ones do not, the search is
 * repeated on the same lines in shuffled order, where any match is chance (a target-decoy search).
 * That needs no assumption about the numbers, which may be small, round or proportional.
 */
record ChanceMatches(List<Line> lines, Findings findings) {
    private static final int MIN_LINES = 20;
    private static final int MANY_LINES = 200;
    private static final int MAX_DECOYS = 3000;
    private static final int LINES_TO_A_RARE_FINDING = 100;
    private static final double FALSE_DISCOVERY_RATE = 0.2;
    private static final double BITS = 20;
    private static final Set<Evidence> BY_CHANCE =
            Set.of(Evidence.SUM, Evidence.DIFFERENCE, Evidence.MEAN, Evidence.PART, Evidence.BLOCK, Evidence.DOUBT);

    void retract() {
        List<Integer> silent = IntStream.range(0, lines.size())
                .filter(index -> lines.size() >= MIN_LINES && isSilent(index))
                .boxed()
                .toList();
        if (silent.isEmpty()) {
            return;
        }
        boolean areRare = lines.size() >= MANY_LINES && findings.all().size() * LINES_TO_A_RARE_FINDING <= lines.size();
        boolean areSparse = 2 * covered() < lines.size();
        boolean areChance = areSparse && decoyMatches() >= FALSE_DISCOVERY_RATE * silent.size();
        for (int index : silent) {
            boolean isInner = index > 0 && index < lines.size() - 1;
            boolean isLooseSum = areSparse
                    && (findings.has(index, Evidence.SUM) || findings.has(index, Evidence.DIFFERENCE))
                    && !isConfirmed(index);
            if ((isLooseSum && (areChance || (isInner && isPointOfScale(index))))
                    || (areRare && isInner && !isExact(index))) {
                findings.retract(index);
            }
        }
    }

    private boolean isSilent(int index) {
        Line line = lines.get(index);
        return findings.get(index)
                        .filter(found -> BY_CHANCE.contains(found.evidence()))
                        .isPresent()
                && !line.soundsLikeTotal()
                && !line.is(Trait.BOLD)
                && !line.is(Trait.FORMULA);
    }

    /** Whether lines are indented under it, it adds up most of the table, or it is a result in many digits. */
    private boolean isConfirmed(int index) {
        Line line = lines.get(index);
        return line.lastDescendant() > index
                || isGrand(index)
                || (RunSums.isResult(line) && findings.get(index).orElseThrow().bits() >= BITS);
    }

    private boolean isGrand(int index) {
        return 2 * findings.partsOf(index).size() > lines.size();
    }

    /** How many lines are subtotals or their parts. */
    private int covered() {
        BitSet covered = new BitSet();
        for (int index = 0; index < lines.size(); index++) {
            if (findings.has(index) && !isGrand(index)) {
                covered.set(index);
                findings.partsOf(index).forEach(covered::set);
            }
        }
        return covered.cardinality();
    }

    /** How many sums chance alone would give a table of this length. */
    private double decoyMatches() {
        List<Line> shuffled = new ArrayList<>(lines);
        shuffled.removeIf(line -> line.soundsLikeTotal() || line.is(Trait.FORMULA));
        Collections.shuffle(shuffled, new Random(0));
        List<Line> decoys = IntStream.range(0, Math.min(MAX_DECOYS, shuffled.size()))
                .mapToObj(index -> shuffled.get(index).movedTo(index))
                .toList();
        Findings matches = new Findings(decoys);
        RunSums.find(decoys, Aggregates.indexes(0, decoys.size()), true, false, matches);
        return matches.all().size() * (double) shuffled.size() / decoys.size();
    }

    /** Along ages or years numbers change smoothly, so that one line may well be near the sum of the next few. */
    private boolean isPointOfScale(int index) {
        return IntStream.rangeClosed(index - 1, index + 1)
                .mapToObj(near -> lines.get(near).label())
                .allMatch(label -> !label.isEmpty() && label.chars().allMatch(Character::isDigit));
    }

    private boolean isExact(int index) {
        return findings.get(index).orElseThrow().bits() >= BITS + DoubleMath.log2(lines.size())
                && findings.sum(findings.partsOf(index)).shareNear(lines.get(index), 1e-6) == 1;
    }
}
