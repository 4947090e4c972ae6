package calcitesuggest.sheets.outline;

import calcitesuggest.grid.CellRange;
import calcitesuggest.sheets.DatedRows;
import calcitesuggest.sheets.Sheet;
import calcitesuggest.sheets.TableRegion;
import calcitesuggest.sheets.outline.RowContents.Content;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A table's structure: the tree of its header and the hierarchy of its rows. Given the region and the value columns,
 * it follows from fixed rules, with no model.
 *
 * @param valueColumns the columns that hold the numbers
 * @param otherColumns columns of text among or after the numbers
 * @param header the labels above the value columns
 * @param rows the sections and the rows of data
 * @param repeatedHeaders rows that print the header again
 * @param notes rows amid the data that only give a source or a note
 * @param dateColumn the column that dates the rows; negative if there is none
 * @param holdsRecords whether its rows are dated events, such as bookings or respondents
 * @param brackets the lines of standard errors and the like
 * @param continuations the rows in which the text of a record goes on
 */
public record Outline(
        Sheet sheet,
        TableRegion region,
        Stub stub,
        List<Integer> valueColumns,
        List<Integer> otherColumns,
        HeaderTree header,
        List<OutlineRow> rows,
        List<Integer> repeatedHeaders,
        List<Integer> notes,
        int dateColumn,
        boolean holdsRecords,
        Brackets brackets,
        Continuations continuations) {

    /** With the value columns guessed. */
    public static Outline of(Sheet sheet, TableRegion region) {
        return of(sheet, region, ValueColumns.of(sheet, region));
    }

    public static Outline of(Sheet sheet, TableRegion region, List<Integer> valueColumns) {
        CellRange data = region.data();
        int firstValue = valueColumns.isEmpty() ? data.left() : valueColumns.get(0);
        Set<Integer> values = Set.copyOf(valueColumns);
        List<Integer> others = IntStream.rangeClosed(firstValue, data.right())
                .filter(column -> !values.contains(column) && data.rows().anyMatch(row -> !sheet.isBlank(row, column)))
                .boxed()
                .toList();
        RowContents reader = new RowContents(
                sheet, IntStream.range(data.left(), firstValue).boxed().toList(), valueColumns, others);
        Brackets brackets = Brackets.of(sheet, region, reader.labels(), valueColumns);
        List<Integer> headerRows = new ArrayList<>(HeaderRows.naming(sheet, region));
        List<Integer> repeated = new ArrayList<>();
        List<Integer> notes = new ArrayList<>();
        List<Integer> body = new ArrayList<>();
        Set<Integer> captions = new HashSet<>();
        for (int row = data.top(); row <= data.bottom(); row++) {
            if (isFilled(sheet, data, row) && !brackets.annexesRow(row)) {
                boolean repeats = isLikeAny(sheet, data, row, headerRows)
                        && reader.content(row) != Content.NOTHING
                        && !reader.isUnits(row);
                if (!repeats && headerRows.size() == 1 && reader.isCaptionedHeader(row, headerRows.get(0))) {
                    captions.add(row);
                }
                (repeats ? repeated : reader.isNote(row) ? notes : body).add(row);
            }
        }
        boolean holdsRecords = DatedRows.areIn(sheet, data);
        int dateColumn = DatedRows.dateColumn(sheet, data);
        Continuations continuations = Continuations.among(holdsRecords ? body : List.of(), reader, dateColumn);
        body.removeAll(Set.copyOf(continuations.byRecord().values()));
        while (body.size() > 1 && reader.isAfterword(body.get(body.size() - 1), holdsRecords)) {
            notes.add(body.remove(body.size() - 1));
        }
        if (!captions.isEmpty() && reader.isCaptionedHeader(headerRows.get(0), headerRows.get(0))) {
            captions.add(headerRows.get(0));
            body.add(0, headerRows.get(0));
        }
        takeFirstBanner(reader, headerRows, body);
        firstCaption(reader, region, repeated).forEach(row -> body.add(0, row));
        Stub stub = new Stub(
                sheet,
                reader.labels(),
                body.stream()
                        .filter(row -> reader.content(row) == Content.VALUES)
                        .toList());
        List<OutlineRow> rows = reader.rows(body, stub, captions, holdsRecords);
        return new Outline(
                sheet,
                region,
                stub,
                valueColumns,
                others,
                HeaderTree.of(
                        sheet,
                        headerRows,
                        valueColumns,
                        headerRows.size() > 1,
                        firstUnderValues(sheet, region, firstValue)),
                RowNesting.nest(
                        holdsRecords
                                ? reader.underAccounts(rows, region, dateColumn)
                                : withoutFalseIndent(rows, sheet, firstValue)),
                repeated,
                notes,
                dateColumn,
                holdsRecords,
                brackets,
                continuations);
    }

    /** The first of a table's banners stands right under the header, and passes for a part of it. */
    private static void takeFirstBanner(RowContents reader, List<Integer> headerRows, List<Integer> body) {
        Set<Content> contents = body.stream().map(reader::content).collect(Collectors.toSet());
        while (headerRows.size() > 1 && reader.isLike(headerRows.get(headerRows.size() - 1), contents)) {
            body.add(0, headerRows.remove(headerRows.size() - 1));
            contents.remove(reader.content(body.get(0)));
        }
    }

    /** Where each repeat of the header has a caption, the first has its own above the table. */
    private static IntStream firstCaption(RowContents reader, TableRegion region, List<Integer> repeated) {
        return !repeated.isEmpty() && reader.isCaption(previousFilled(reader.sheet(), region.data(), repeated.get(0)))
                ? IntStream.of(previousFilled(
                                reader.sheet(), region.data(), region.range().top()))
                        .filter(reader::isCaption)
                : IntStream.empty();
    }

    /** States that are indented under the last of several regions, and add up to the first row, are no parts of that region. */
    private static List<OutlineRow> withoutFalseIndent(List<OutlineRow> rows, Sheet sheet, int column) {
        int plain = (int) rows.stream()
                .takeWhile(
                        row -> !row.isSection() && row.indent() == rows.get(0).indent())
                .count();
        double sum = 0;
        for (OutlineRow row : rows.subList(plain, plain > 2 ? rows.size() : plain)) {
            sum += sheet.number(row.row(), column);
            if (sum == sheet.number(rows.get(0).row(), column)) {
                return rows.stream()
                        .map(each -> new OutlineRow(
                                each.row(), each.label(), each.isSection(), false, 0, each.banner(), null))
                        .toList();
            }
        }
        return rows;
    }

    /** The values' header may start over named columns that happen to be empty. */
    private static int firstUnderValues(Sheet sheet, TableRegion region, int firstValue) {
        int first = firstValue;
        while (first > region.data().left() + 1 && isNamedButEmpty(sheet, region, first - 1)) {
            first--;
        }
        return first;
    }

    private static boolean isNamedButEmpty(Sheet sheet, TableRegion region, int column) {
        return region.header().stream().anyMatch(header -> !sheet.isBlank(header.bottom(), column))
                && region.data().rows().allMatch(row -> sheet.isBlank(row, column));
    }

    private static boolean isLikeAny(Sheet sheet, CellRange columns, int row, List<Integer> others) {
        for (int other : others) {
            if (sheet.sameRows(row, other, columns.left(), columns.right())) {
                return true;
            }
        }
        return false;
    }

    /** Negative if there is none. */
    private static int previousFilled(Sheet sheet, CellRange columns, int row) {
        int above = row - 1;
        while (above >= 0 && !isFilled(sheet, columns, above)) {
            above--;
        }
        return above;
    }

    private static boolean isFilled(Sheet sheet, CellRange columns, int row) {
        return sheet.isFilled(row, columns.left(), columns.right());
    }

    /** The rows that are no sections. */
    public List<OutlineRow> dataRows() {
        return rows.stream().filter(row -> !row.isSection()).toList();
    }

    /** The rows of data, and those labels without numbers that head nothing, which are data too. */
    public List<OutlineRow> records() {
        Set<Integer> parents = Set.copyOf(parentRows());
        return rows.stream()
                .filter(row -> !row.isSection() || !parents.contains(row.row()))
                .toList();
    }

    /** Where the rows stand that head others. */
    public List<Integer> parentRows() {
        return rows.stream()
                .map(OutlineRow::parent)
                .filter(Objects::nonNull)
                .map(OutlineRow::row)
                .distinct()
                .toList();
    }

    /** What the header says above a column that holds no values. */
    public String heading(int column) {
        List<Integer> naming = HeaderRows.naming(sheet, region);
        boolean namesRows = column == region.data().left()
                && (HeaderRows.areLabelled(sheet, region)
                        || (!rows.isEmpty() && naming.contains(rows.get(0).row()) && naming.size() == 1));
        return namesRows
                ? ""
                : String.join(
                        " ",
                        HeaderTree.of(sheet, naming, List.of(column), false, column)
                                .path(0));
    }

    /** What a banner row says above each value column. */
    public List<String> bannerLabels(int row) {
        List<String> texts = new RowContents(sheet, List.of(), valueColumns, otherColumns).texts(row);
        return texts.size() == 1
                ? valueColumns.stream().map(column -> texts.get(0)).toList()
                : HeaderTree.of(sheet, List.of(row), valueColumns, true, valueColumns.get(0))
                        .levels()
                        .get(0);
    }
}
