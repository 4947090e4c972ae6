package calcitesuggest.sheets.properties;

import static calcitesuggest.model.Feature.flag;
import static calcitesuggest.model.Feature.number;

import calcitesuggest.grid.CellRange;
import calcitesuggest.grid.Formula;
import calcitesuggest.model.Feature;
import calcitesuggest.sheets.Sheet;
import calcitesuggest.sheets.Sheet.Kind;
import calcitesuggest.sheets.Wording;
import calcitesuggest.sheets.properties.TableSample.Entry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.moment.StandardDeviation;
import org.apache.commons.math3.stat.inference.TestUtils;

/** The features that Chen et al. list in section 3.2.1, and the one more that their Table 1 needs. */
final class PaperFeatures {
    private static final String GROUP = "paper";

    private PaperFeatures() {}

    static List<Feature<TableSample>> all() {
        List<Feature<TableSample>> all = new ArrayList<>(List.of(
                flag(GROUP, "header_has_keyword", table -> says(table.header, Wording.KEYWORD)),
                flag(GROUP, "data_has_keyword", table -> says(table.data, Wording.KEYWORD)),
                flag(GROUP, "header_has_total", table -> says(table.header, Wording.TOTAL)),
                flag(GROUP, "data_has_total", table -> says(table.data, Wording.TOTAL)),
                number(
                        GROUP,
                        "header_length_deviation",
                        table -> new StandardDeviation(false)
                                .evaluate(table.header.stream()
                                        .mapToDouble(entry -> entry.text().length())
                                        .toArray())),
                number(GROUP, "mean_t_test_p", table -> tTests(table).getAverage()),
                number(GROUP, "max_t_test_p", table -> Math.max(0, tTests(table).getMax())),
                flag(
                        GROUP,
                        "header_has_merge",
                        table -> table.table.region().header().stream().anyMatch(range -> hasMerge(table, range))),
                flag(
                        GROUP,
                        "data_has_merge",
                        table -> hasMerge(table, table.table.region().data())),
                flag(GROUP, "header_steps_up", PaperFeatures::headerStepsUp),
                flag(GROUP, "is_empty", table -> table.header.isEmpty() && table.data.isEmpty()),
                flag(GROUP, "has_no_header", table -> table.header.isEmpty()),
                flag(GROUP, "has_no_data", table -> table.data.isEmpty()),
                number(GROUP, "numeric_cell_share", table -> share(table.data, Entry::isNumber)),
                number(
                        GROUP,
                        "nonzero_cell_share",
                        table -> share(table.data, entry -> entry.isNumber() && entry.number() != 0)),
                number(
                        GROUP,
                        "nonzero_number_share",
                        table -> shareOfNumbers(table.data, entry -> entry.number() != 0))));
        addLines(all, "row", table -> table.dataRows);
        addLines(all, "column", table -> table.dataColumns);
        Map<String, Function<Entry, Object>> styles = new LinkedHashMap<>();
        styles.put("alignment", entry -> entry.cell().style().alignment());
        styles.put("height", entry -> entry.cell().style().height());
        styles.put(
                "indentation",
                entry -> entry.cell().style().indent()
                        + entry.cell().text().indexOf(entry.text().charAt(0)));
        styles.put("colon", entry -> entry.text().contains(":"));
        styles.put("bold", entry -> entry.cell().style().bold());
        styles.put("capitals", entry -> entry.text().chars().noneMatch(Character::isLowerCase));
        styles.put("italic", entry -> entry.cell().style().italic());
        styles.put("underline", entry -> entry.cell().style().underlined());
        styles.forEach((name, style) -> all.add(flag(
                GROUP,
                "column_varies_in_" + name,
                table -> table.dataColumns.stream()
                        .anyMatch(column -> column.stream()
                                        .filter(entry -> entry.kind() == Kind.TEXT)
                                        .map(style)
                                        .distinct()
                                        .count()
                                > 1))));
        return all;
    }

    private static void addLines(
            List<Feature<TableSample>> all, String line, Function<TableSample, List<List<Entry>>> lines) {
        Function<TableSample, List<List<Entry>>> numeric = lines.andThen(each -> each.stream()
                .filter(cells -> share(cells, Entry::isNumber) >= 0.5)
                .toList());
        Predicate<Entry> isFormula = entry -> entry.cell().formula() != Formula.NONE;
        all.add(number(
                GROUP,
                "max_formula_share_in_" + line,
                table -> Math.max(0, shares(numeric.apply(table), isFormula).getMax())));
        all.add(number(
                GROUP,
                "min_formula_share_in_" + line,
                table -> Math.min(1, shares(numeric.apply(table), isFormula).getMin())));
        all.add(number(
                GROUP,
                "max_nonzero_share_in_" + line,
                table -> Math.max(
                        0,
                        shares(numeric.apply(table), entry -> entry.number() != 0)
                                .getMax())));
        all.add(number(
                GROUP, "numeric_" + line + "s", table -> numeric.apply(table).size()));
        all.add(number(
                GROUP,
                "numeric_" + line + "_share",
                table -> numeric.apply(table).size()
                        / (double) lines.apply(table).size()));
    }

    private static DoubleSummaryStatistics shares(List<List<Entry>> lines, Predicate<Entry> test) {
        return lines.stream().mapToDouble(cells -> shareOfNumbers(cells, test)).summaryStatistics();
    }

    private static double shareOfNumbers(List<Entry> entries, Predicate<Entry> test) {
        return share(entries.stream().filter(Entry::isNumber).toList(), test);
    }

    static <T> double share(List<T> items, Predicate<T> test) {
        return items.stream().filter(test).count() / (double) Math.max(1, items.size());
    }

    static boolean says(List<Entry> entries, Wording wording) {
        return entries.stream().anyMatch(entry -> entry.kind() == Kind.TEXT && wording.isIn(entry.text()));
    }

    /** Welch's test of each value column against the next. */
    private static DoubleSummaryStatistics tTests(TableSample table) {
        List<double[]> columns = table.numbers.stream()
                .map(numbers -> Arrays.stream(numbers)
                        .filter(number -> Math.abs(number) < 1e50)
                        .toArray())
                .filter(numbers -> Arrays.stream(numbers).anyMatch(number -> Math.abs(number - numbers[0]) > 1e-50))
                .toList();
        return IntStream.range(1, columns.size())
                .mapToDouble(i -> TestUtils.tTest(columns.get(i - 1), columns.get(i)))
                .summaryStatistics();
    }

    private static boolean hasMerge(TableSample table, CellRange range) {
        return table.outline.sheet().grid().merges().stream()
                .anyMatch(merge -> range.contains(merge.top(), merge.left()));
    }

    /** Whether some header cell stands higher and further right than another. */
    private static boolean headerStepsUp(TableSample table) {
        Sheet sheet = table.outline.sheet();
        return table.table.region().header().stream()
                .anyMatch(header -> header.rows()
                        .anyMatch(upper -> IntStream.rangeClosed(upper + 1, header.bottom())
                                .anyMatch(lower -> filled(sheet, header, upper)
                                                .max()
                                                .orElse(-1)
                                        > filled(sheet, header, lower).min().orElse(Integer.MAX_VALUE))));
    }

    private static IntStream filled(Sheet sheet, CellRange range, int row) {
        return range.columns().filter(column -> !sheet.isBlank(row, column));
    }
}
