package calcitesuggest.sheets.outline;

import calcitesuggest.Cancellation;
import calcitesuggest.sheets.Sheet;
import calcitesuggest.sheets.Sheet.Kind;
import calcitesuggest.sheets.TableRegion;
import calcitesuggest.sheets.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Tells what each row of a table is: values, a heading, or a banner over the numbers. */
record RowContents(Sheet sheet, List<Integer> labels, List<Integer> values, List<Integer> others) {
    private static final int MAX_LABEL_LENGTH = 100;

    /** What a row holds in the value columns. */
    enum Content {
        NOTHING,
        /** One label over all the numbers, which heads a section. */
        HEADING,
        /** Units, or new labels for the columns. */
        BANNER,
        VALUES
    }

    Content content(int row) {
        Cancellation.poll();
        boolean labelled = !labels.isEmpty() && sheet.isFilled(row, labels.get(0), labels.get(labels.size() - 1));
        boolean blank = true;
        for (int column : values) {
            Kind kind = sheet.kind(row, column);
            boolean isPeriod = !labelled && !labels.isEmpty() && sheet.isYear(row, column);
            boolean isSign = kind == Kind.PLACEHOLDER && Wording.UNIT.isIn(sheet.text(row, column));
            if ((kind == Kind.NUMBER && !isPeriod) || (kind == Kind.PLACEHOLDER && !isSign)) {
                return Content.VALUES;
            }
            blank &= kind == Kind.BLANK;
        }
        if (labels.isEmpty() || (blank && others.stream().anyMatch(column -> !sheet.isBlank(row, column)))) {
            return Content.VALUES;
        }
        if (blank || (labelled && texts(row).equals(List.of(sheet.text(row, labels.get(0)))))) {
            return Content.NOTHING;
        }
        if (isUnits(row)) {
            return Content.BANNER;
        }
        return labelled ? Content.VALUES : texts(row).size() == 1 ? Content.HEADING : Content.BANNER;
    }

    boolean isCaption(int row) {
        return row >= 0 && content(row) == Content.NOTHING;
    }

    boolean isUnits(int row) {
        List<String> texts = texts(row);
        return !texts.isEmpty()
                && texts.stream().allMatch(text -> Wording.UNIT.isIn(text) && !Wording.RANGE.isIn(text));
    }

    boolean isLike(int headerRow, Set<Content> contents) {
        Content content = content(headerRow);
        return (content == Content.HEADING || content == Content.BANNER) && contents.contains(content);
    }

    List<String> texts(int row) {
        return values.stream()
                .map(column -> sheet.text(row, column))
                .filter(text -> !text.isEmpty())
                .distinct()
                .toList();
    }

    boolean isNote(int row) {
        return content(row) == Content.NOTHING && Wording.NOTE_LEAD.isIn(sheet.text(row, labels.get(0)));
    }

    /** The rows of a ledger, in which the opening line of each account heads those below it. */
    List<OutlineRow> underAccounts(List<OutlineRow> rows, TableRegion region, int dateColumn) {
        return rows.stream()
                .map(row -> opensAccount(row, region, dateColumn)
                        ? row.asOutermost(
                                sheet.text(row.row(), filled(row.row()).get(0)))
                        : row)
                .toList();
    }

    /** Whether a row of a ledger has nothing but an account's name, left of the dates, and its balance. */
    private boolean opensAccount(OutlineRow row, TableRegion region, int dateColumn) {
        List<Integer> filled = sheet.isBlank(row.row(), dateColumn) ? filled(row.row()) : List.of();
        return filled.size() == 2
                && filled.get(0) < dateColumn
                && Wording.BALANCE.isIn(sheet.headerText(region, filled.get(1)))
                && !Wording.BALANCE.isIn(sheet.text(row.row(), filled.get(0)))
                && !Wording.TOTAL.isIn(sheet.text(row.row(), filled.get(0)));
    }

    /** The columns in which a row has anything. */
    List<Integer> filled(int row) {
        return Stream.of(labels, values, others)
                .flatMap(List::stream)
                .filter(column -> !sheet.isBlank(row, column))
                .toList();
    }

    /** Whether a last row without numbers is a remark: a sentence, or a few words where the rows have many fields. */
    boolean isAfterword(int row, boolean underRecords) {
        List<Integer> filled = filled(row);
        if (values.isEmpty()
                || labels.isEmpty()
                || filled.size() > 2
                || filled.stream()
                        .anyMatch(column -> sheet.kind(row, column) == Kind.NUMBER || sheet.isPeriod(row, column))) {
            return false;
        }
        return underRecords
                ? 2 * filled.size() < labels.size() + values.size() + others.size()
                : filled.equals(labels.subList(0, 1))
                        && (labels.size() > 2 || sheet.text(row, labels.get(0)).length() > MAX_LABEL_LENGTH);
    }

    /** Whether a row prints the header again, but for a first label that says what the rows below it are about. */
    boolean isCaptionedHeader(int row, int header) {
        return values.size() > 1
                && labels.size() == 1
                && sheet.kind(row, labels.get(0)) == Kind.TEXT
                && sheet.sameRows(row, header, values.get(0), values.get(values.size() - 1))
                && values.stream()
                        .allMatch(column -> sheet.kind(row, column) == Kind.TEXT || sheet.isYear(row, column));
    }

    /**
     * The rows with their labels and looks.
     *
     * @param captions rows whose label alone counts, as a heading
     * @param isFlat whether looks mean nothing, as in a list of bookings
     */
    List<OutlineRow> rows(List<Integer> body, Stub stub, Set<Integer> captions, boolean isFlat) {
        List<OutlineRow> rows = new ArrayList<>();
        Set<Integer> blankRecords = BlankRecords.among(body, this, stub);
        int banner = -1;
        for (int row : body) {
            Content content = captions.contains(row)
                    ? Content.NOTHING
                    : blankRecords.contains(row) ? Content.VALUES : content(row);
            banner = content == Content.BANNER ? row : banner;
            boolean isSection = content != Content.VALUES;
            if (content == Content.HEADING) {
                rows.add(new OutlineRow(row, texts(row).get(0), true, false, RowNesting.OUTERMOST, banner, null));
            } else if (content != Content.BANNER || !stub.joined(row).isEmpty()) {
                String label = isSection || stub.main() < 0 ? stub.joined(row) : stub.label(row, stub.main());
                rows.add(new OutlineRow(
                        row,
                        label,
                        isSection,
                        !isFlat && stub.isBold(row),
                        isFlat ? 0 : stub.indent(row, isSection),
                        banner,
                        null));
            }
        }
        return rows;
    }
}
