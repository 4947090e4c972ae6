package calcitesuggest.sheets.totals;

import calcitesuggest.lexicon.Periods;
import calcitesuggest.sheets.SystematicSample;
import calcitesuggest.sheets.Wording;
import calcitesuggest.sheets.totals.Aggregate.Evidence;
import calcitesuggest.sheets.totals.Sum.Agreement;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Finds years among their halves, quarters or months, and quarters among their months. The longer period must add up
 * from the shorter ones, or else lie among them, as an average or a stock does.
 */
final class PeriodTotals {
    private static final int MAX_LINES = 5000;
    private static final int LABELS_READ = 12;
    private static final double MOST = 0.75;
    private static final Pattern YEAR = Pattern.compile("(?<!\\d)(?:19|20)\\d\\d");

    private static final int CELLS_READ = 6;

    /** Where months are numbered M01 to M12 or 202401 to 202412, and quarters Q01 to Q04, the next number is the year. */
    private static final Pattern CODE = Pattern.compile("(M13|Q05|(?:19|20)\\d\\d13)|(M(?:0[1-9]|1[012]))|Q0[1-4]");

    /** How many months each period lasts. */
    private static final Map<Periods.Kind, Integer> MONTHS =
            Map.of(Periods.Kind.YEAR, 12, Periods.Kind.HALF, 6, Periods.Kind.QUARTER, 3, Periods.Kind.MONTH, 1);

    private final List<Line> lines;
    private final Findings findings;

    /** For each line; 0 if it is no such period. */
    private final int[] months;

    private final String[] years;

    private final ListMultimap<List<Object>, Integer> byYearAndLength = ArrayListMultimap.create();

    private PeriodTotals(List<Line> lines, Findings findings) {
        this.lines = lines;
        this.findings = findings;
        months = lines.stream().mapToInt(PeriodTotals::months).toArray();
        years = new String[months.length];
        for (int index = 0; index < months.length; index++) {
            // Often only the first month or quarter of a year names it.
            String own = year(lines.get(index));
            years[index] = own.isEmpty() && index > 0 && months[index] == months[index - 1] ? years[index - 1] : own;
            byYearAndLength.put(List.of(years[index], months[index]), index);
        }
    }

    static void find(List<Line> lines, Findings findings) {
        if (lines.size() <= MAX_LINES
                && SystematicSample.of(lines, LABELS_READ).stream().anyMatch(line -> months(line) % 12 > 0)) {
            PeriodTotals search = new PeriodTotals(lines, findings);
            IntStream.range(0, lines.size())
                    .filter(index -> search.months[index] > 1)
                    .forEach(search::judge);
        }
    }

    /** After all twelve months, lines that are no periods and lie among them are means of the year or of seasons. */
    static void findSeasons(List<Line> lines, Findings findings) {
        if (lines.size() > 12
                && lines.size() < 24
                && lines.subList(0, 12).stream().allMatch(line -> months(line) == 1)) {
            List<Integer> year = Aggregates.indexes(0, 12);
            IntStream.range(12, lines.size())
                    .filter(index ->
                            months(lines.get(index)) == 0 && findings.sum(year).shareBetween(lines.get(index)) >= MOST)
                    .forEach(index -> findings.add(index, Evidence.STATISTIC, year, 0));
        }
    }

    /** By its innermost label, unless that is a year or no period and another of its cells says more. */
    private static int months(Line line) {
        int own = months(
                line.path().isEmpty()
                        ? line.label()
                        : line.path().get(line.path().size() - 1));
        return own % 12 > 0
                ? own
                : line.cells().stream()
                        .limit(CELLS_READ)
                        .mapToInt(PeriodTotals::months)
                        .filter(months -> months > 0)
                        .min()
                        .orElse(own);
    }

    private static int months(String label) {
        Matcher code = CODE.matcher(label);
        if (code.matches()) {
            return code.group(1) != null ? 12 : code.group(2) != null ? 1 : 3;
        }
        return Wording.WHOLE_YEAR.isIn(YEAR.matcher(label).replaceFirst(""))
                ? 12
                : Periods.kindOf(label)
                        .map(kind -> MONTHS.getOrDefault(kind, 0))
                        .orElse(0);
    }

    private void judge(int index) {
        Line line = lines.get(index);
        List<List<Integer>> choices = new ArrayList<>();
        for (int length : new int[] {6, 3, 1}) {
            if (length < months[index]) {
                choices.add(neighbours(index, length, -1));
                choices.add(neighbours(index, length, 1));
                choices.add(ofSameYear(index, length));
            }
        }
        choices.removeIf(parts -> parts.size() < 2);
        for (List<Integer> parts : choices) {
            Agreement agreement = findings.sum(parts).agreement(line, true);
            if (agreement.places() > 0) {
                findings.add(index, Evidence.PARENT, parts, agreement.bits());
            }
        }
        for (List<Integer> parts : choices) {
            if (parts.size() * months[parts.get(0)] == months[index]
                    && findings.sum(parts).shareBetween(line) >= MOST) {
                findings.add(index, Evidence.MEAN, parts, 0);
            }
        }
    }

    /** The shorter periods that stand next to a line, up to the next that is as long as it, and of no other year. */
    private List<Integer> neighbours(int index, int length, int step) {
        List<Integer> parts = new ArrayList<>();
        String year = years[index];
        for (int i = index + step;
                i >= 0 && i < months.length && months[i] > 0 && months[i] < months[index];
                i += step) {
            if (months[i] == length
                    && parts.size() * length < months[index]
                    && (year.isEmpty() || years[i].isEmpty() || years[i].equals(year))) {
                parts.add(i);
            }
        }
        return parts;
    }

    /** Years, halves and quarters may each stand in a block of their own. The nth of a year has the nth stretch of parts. */
    private List<Integer> ofSameYear(int index, int length) {
        List<Integer> peers = byYearAndLength.get(List.of(years[index], months[index]));
        List<Integer> parts = byYearAndLength.get(List.of(years[index], length));
        if (peers.size() * months[index] > 12 || parts.size() * length > 12) {
            return List.of();
        }
        int count = months[index] / length;
        return parts.stream()
                .skip((long) count * peers.indexOf(index))
                .limit(count)
                .toList();
    }

    private static String year(Line line) {
        Matcher year = YEAR.matcher(String.join(" ", Lists.reverse(line.path())));
        return year.find() ? year.group() : "";
    }
}
