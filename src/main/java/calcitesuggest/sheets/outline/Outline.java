package calcitesuggest.sheets.outline;

import calcitesuggest.Cancellation;
import calcitesuggest.grid.CellRange;
import calcitesuggest.sheets.Sheet;
import calcitesuggest.sheets.Sheet.Kind;
import calcitesuggest.sheets.TableRegion;
import calcitesuggest.sheets.Wording;
import java.util.ArrayList;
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
 * @param brackets the lines of standard errors and the like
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
        Brackets brackets) {

    /** What a row holds in the value columns. */
    private enum Content {
        NOTHING,
        /** One label over all the numbers, which heads a section. */
        HEADING,
        /** Units, or new labels for the columns. */
        BANNER,
        VALUES
    }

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
        Reader reader = new Reader(
                sheet, IntStream.range(data.left(), firstValue).boxed().toList(), valueColumns, others);
        Brackets brackets = Brackets.of(sheet, region, reader.labels(), valueColumns);
        List<Integer> headerRows = new ArrayList<>(headerRows(sheet, region));
        List<Integer> repeated = new ArrayList<>();
        List<Integer> body = new ArrayList<>();
        for (int row = data.top(); row <= data.bottom(); row++) {
            if (isFilled(sheet, data, row) && !brackets.annexesRow(row)) {
                boolean repeats = isLikeAny(sheet, data, row, headerRows)
                        && reader.content(row) != Content.NOTHING
                        && !reader.isUnits(row);
                (repeats ? repeated : body).add(row);
            }
        }
        // The first of a table's banners stands right under the header, and passes for a part of it.
        Set<Content> contents = body.stream().map(reader::content).collect(Collectors.toSet());
        while (headerRows.size() > 1 && reader.isLike(headerRows.get(headerRows.size() - 1), contents)) {
            body.add(0, headerRows.remove(headerRows.size() - 1));
            contents.remove(reader.content(body.get(0)));
        }
        // Where each repeat of the header has a caption, the first has its own above the table.
        if (!repeated.isEmpty() && reader.isCaption(previousFilled(sheet, data, repeated.get(0)))) {
            IntStream.of(previousFilled(sheet, data, region.range().top()))
                    .filter(reader::isCaption)
                    .forEach(row -> body.add(0, row));
        }
        Stub stub = new Stub(
                sheet,
                reader.labels(),
                body.stream()
                        .filter(row -> reader.content(row) == Content.VALUES)
                        .toList());
        return new Outline(
                sheet,
                region,
                stub,
                valueColumns,
                others,
                HeaderTree.of(sheet, headerRows, valueColumns, headerRows.size() > 1),
                RowNesting.nest(reader.rows(body, stub)),
                repeated,
                brackets);
    }

    private static List<Integer> headerRows(Sheet sheet, TableRegion region) {
        return region.headerRows()
                .filter(row -> isFilled(sheet, region.data(), row))
                .boxed()
                .toList();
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
        return String.join(
                " ",
                HeaderTree.of(sheet, headerRows(sheet, region), List.of(column), false)
                        .path(0));
    }

    /** What a banner row says above each value column. */
    public List<String> bannerLabels(int row) {
        List<String> texts = new Reader(sheet, List.of(), valueColumns, otherColumns).texts(row);
        return texts.size() == 1
                ? valueColumns.stream().map(column -> texts.get(0)).toList()
                : HeaderTree.of(sheet, List.of(row), valueColumns, true)
                        .levels()
                        .get(0);
    }

    private record Reader(Sheet sheet, List<Integer> labels, List<Integer> values, List<Integer> others) {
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

        List<OutlineRow> rows(List<Integer> body, Stub stub) {
            List<OutlineRow> rows = new ArrayList<>();
            int banner = -1;
            for (int row : body) {
                Content content = content(row);
                banner = content == Content.BANNER ? row : banner;
                boolean isSection = content != Content.VALUES;
                if (content == Content.HEADING) {
                    rows.add(new OutlineRow(row, texts(row).get(0), true, false, RowNesting.OUTERMOST, banner, null));
                } else if (content != Content.BANNER || !stub.joined(row).isEmpty()) {
                    String label = isSection || stub.main() < 0 ? stub.joined(row) : stub.label(row, stub.main());
                    rows.add(new OutlineRow(
                            row, label, isSection, stub.isBold(row), stub.indent(row, isSection), banner, null));
                }
            }
            return rows;
        }
    }
}
