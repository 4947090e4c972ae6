package calcitesuggest.sheets.outline;

import calcitesuggest.sheets.Sheet;
import calcitesuggest.sheets.Sheet.Kind;
import calcitesuggest.sheets.Wording;
import calcitesuggest.sheets.outline.RowContents.Content;
import com.google.common.collect.Comparators;
import com.google.common.collect.Lists;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Tells a record that has no numbers, such as a country that reported none, from a heading of the rows below it. */
final class BlankRecords {
    /** A heading may have a code and a name, but no more. */
    private static final int MAX_LABELS_OF_A_HEADING = 2;

    private static final int MIN_SORTED = 6;

    private BlankRecords() {}

    /** The rows without numbers that are labelled just as the nearest row with numbers is. */
    static Set<Integer> among(List<Integer> body, RowContents contents, Stub stub) {
        Map<Boolean, List<Integer>> isBlank =
                body.stream().collect(Collectors.partitioningBy(row -> contents.content(row) == Content.NOTHING));
        List<Integer> blank = Objects.requireNonNull(isBlank.get(true));
        List<Integer> filled = Objects.requireNonNull(isBlank.get(false));
        if (blank.isEmpty() || filled.isEmpty()) {
            return Set.of();
        }
        Sheet sheet = contents.sheet();
        boolean startsWithoutHeading = filled.get(0).equals(body.get(0));
        boolean isSorted = body.size() >= MIN_SORTED
                && Comparators.isInOrder(Lists.transform(body, stub::joined), String.CASE_INSENSITIVE_ORDER);
        boolean listsCountries =
                2 * filled.stream().filter(row -> isCountry(row, stub, sheet)).count() > filled.size();
        Set<Integer> records = new HashSet<>();
        for (int row : blank) {
            int model = filled.get(Math.min(filled.size() - 1, -Collections.binarySearch(filled, row) - 1));
            int column = stub.firstColumn(row);
            long labels = contents.labels().stream()
                    .map(each -> sheet.text(row, each))
                    .filter(text -> !text.isEmpty())
                    .distinct()
                    .count();
            boolean looksAlike =
                    contents.labels().stream().allMatch(each -> sheet.kind(row, each) == sheet.kind(model, each))
                            && stub.isBold(row) == stub.isBold(model)
                            && stub.indent(row, false) == stub.indent(model, false);
            if ((labels > MAX_LABELS_OF_A_HEADING && stub.isBold(row) == stub.isBold(model))
                    || (looksAlike
                            && (isSorted
                                    || (startsWithoutHeading && labels > 1)
                                    || sheet.kind(row, column) == Kind.DATE
                                    || sheet.isYear(row, column)
                                    || (isCountry(row, stub, sheet)
                                            && (listsCountries || isCountry(model, stub, sheet)))
                                    || (listsCountries
                                            && (startsWithoutHeading || isCountry(body.get(0), stub, sheet))
                                            && !Wording.COUNTRY_GROUP.isIn(sheet.text(row, column)))
                                    || (labels > 1 && sheet.sameRows(row, model, column + 1, column + 1))))) {
                records.add(row);
            }
        }
        return records;
    }

    private static boolean isCountry(int row, Stub stub, Sheet sheet) {
        return Wording.isCountry(sheet.text(row, stub.firstColumn(row)));
    }
}
