package calcitesuggest.sheets.regions;

import calcitesuggest.grid.CellRange;
import calcitesuggest.grid.Grid;
import calcitesuggest.layout.Header;
import calcitesuggest.layout.LayoutRules;
import calcitesuggest.layout.Line;
import calcitesuggest.model.Models;
import calcitesuggest.sheets.Sheet;
import calcitesuggest.sheets.Sheet.Kind;
import calcitesuggest.sheets.TableRegion;
import calcitesuggest.sheets.Wording;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds a sheet's tables. Row roles part those that are stacked, and blank columns those that stand side by side. */
public final class TableFinder {
    private static final int ROWS_FOR_HEADER = 60;
    private static final int MAX_WORDS_OF_A_VALUE = 4;

    private final RowChain chain;

    private TableFinder(Models models) {
        chain = new RowChain(models.read(RowChain.MODEL, RowChain.Weights.class));
    }

    public static TableFinder of(Models models) {
        return models.recommender(TableFinder.class, TableFinder::new);
    }

    /** The tables from the top, and from the left where they start in the same row. */
    public List<TableRegion> find(Sheet sheet) {
        CellRange area = sheet.grid().extent();
        if (area.rows().noneMatch(row -> sheet.isFilled(row, area.left(), area.right()))) {
            return List.of();
        }
        if (isRectangular(sheet) || isListOfWords(sheet)) {
            return List.of(TableEdges.correct(sheet, wholeSheet(sheet)));
        }
        if (sheet.grid().separator() != 0 && (area.width() == 1 || !holdsNumbers(sheet, area))) {
            return List.of(byRules(sheet));
        }
        List<TableRegion> tables = new ArrayList<>();
        int top = area.top();
        for (TableRegion table : stacked(sheet, area)) {
            List<CellRange> bands = sideBySide(sheet, table);
            if (bands.size() == 1) {
                tables.add(table);
            } else {
                for (CellRange band : bands) {
                    tables.addAll(stacked(sheet, band.withRows(top, band.bottom())));
                }
            }
            top = table.data().bottom() + 1;
        }
        tables.sort(Comparator.comparingInt(table -> table.range().top()));
        return Preambles.remove(sheet, tables);
    }

    /** A range as one table, whatever stands in it. Its header is the first that is found there. */
    public Optional<TableRegion> findOne(Sheet sheet, CellRange range) {
        int bottom = Math.min(range.bottom(), sheet.grid().height() - 1);
        int right = Math.min(range.right(), sheet.grid().width() - 1);
        List<TableRegion> tables = stacked(sheet, new CellRange(range.top(), range.left(), bottom, right));
        return tables.stream()
                .findFirst()
                .map(first -> new TableRegion(
                        first.header().map(header -> new CellRange(header.top(), range.left(), header.bottom(), right)),
                        new CellRange(
                                first.data().top(),
                                range.left(),
                                tables.get(tables.size() - 1).data().bottom(),
                                right),
                        first.title()));
    }

    /** Whether a sheet looks written by a program: a name over every column, no merges, no blank rows and no notes. */
    public static boolean isRectangular(Sheet sheet) {
        CellRange all = sheet.grid().extent();
        return all.height() > 1
                && sheet.grid().merges().isEmpty()
                && all.columns().skip(1).noneMatch(column -> sheet.isBlank(0, column))
                && !startsWithWiderTitle(sheet.grid())
                && (all.width() < 3 || !sheet.text(0, 1).equals(sheet.text(0, 2)))
                && (all.width() == 1
                        || all.rows().noneMatch(row -> sheet.grid().row(row).isEmpty()))
                && !(sheet.grid().row(all.bottom()).size() == 1
                        && all.width() > 1
                        && isNote(sheet.text(all.bottom(), 0)));
    }

    private static boolean startsWithWiderTitle(Grid grid) {
        return grid.separator() != 0
                && grid.fields(0) > grid.fields(1)
                && LayoutRules.findHeader(Line.top(grid)).start() > 0;
    }

    /** Without numbers, styles or a title the model has nothing to go by, and blank lines would mislead it. */
    private static boolean isListOfWords(Sheet sheet) {
        CellRange all = sheet.grid().extent();
        return all.height() > 1
                && all.width() > 1
                && all.columns().noneMatch(column -> sheet.isBlank(0, column))
                && !sheet.grid().cell(0, 0).style().bold()
                && !isProse(sheet.text(all.bottom(), 0))
                && !holdsNumbers(sheet, all);
    }

    private static boolean isProse(String text) {
        return isNote(text) || text.split(" ", -1).length > MAX_WORDS_OF_A_VALUE;
    }

    private static boolean holdsNumbers(Sheet sheet, CellRange area) {
        return area.rows().anyMatch(row -> area.columns().anyMatch(column -> sheet.kind(row, column) == Kind.NUMBER));
    }

    private static boolean isNote(String text) {
        return Wording.NOTE_LEAD.isIn(text) || Wording.FOOTNOTE.isIn(text);
    }

    /** Text without numbers gives the model nothing to go by. */
    private static TableRegion byRules(Sheet sheet) {
        CellRange all = sheet.grid().extent();
        Header header = LayoutRules.findHeader(Line.top(sheet.grid()));
        int top = Math.min(header.end(), all.bottom());
        int bottom = all.bottom();
        while (bottom > top
                && sheet.grid().row(bottom).size() < 2
                && (sheet.isBlank(bottom, 0) || (all.width() > 1 && isProse(sheet.text(bottom, 0))))) {
            bottom--;
        }
        return new TableRegion(
                Optional.of(all.withRows(header.start(), top - 1)).filter(rows -> rows.height() > 0),
                all.withRows(top, bottom),
                header.start() > 0 ? sheet.text(0, 0) : "");
    }

    /** All of a rectangular sheet is one table, so the model is asked only for the height of its header. */
    private TableRegion wholeSheet(Sheet sheet) {
        CellRange all = sheet.grid().extent();
        List<SheetRow> rows = SheetRow.in(sheet, all.withRows(0, Math.min(all.bottom(), ROWS_FOR_HEADER)));
        List<RowRole> roles = chain.label(rows, Map.of());
        int data = roles.indexOf(RowRole.DATA);
        Header header = LayoutRules.findHeader(Line.top(sheet.grid()));
        boolean headerless = header.isAbsent() && (data == 0 || header.start() == 0);
        boolean secondLevel = data > 1
                && rows.subList(1, data).stream().allMatch(row -> namesFigures(row, rows.subList(data, rows.size())));
        int top = headerless
                ? 0
                : secondLevel ? rows.get(data).number : header.start() == 0 ? Math.min(header.end(), all.bottom()) : 1;
        return new TableRegion(
                headerless ? Optional.empty() : Optional.of(all.withRows(0, top - 1)),
                all.withRows(top, all.bottom()),
                "");
    }

    /** Whether a row has no figures of its own, and labels several columns that hold only figures below. */
    private static boolean namesFigures(SheetRow row, List<SheetRow> below) {
        return row.count(column -> row.isFigure(column) && row.kind(column) == Kind.NUMBER) == 0
                && row.count(column -> row.kind(column) != Kind.PLACEHOLDER
                                && below.stream().anyMatch(next -> next.kind(column) == Kind.NUMBER)
                                && below.stream()
                                        .allMatch(next -> next.isFigure(column) || next.kind(column) == Kind.BLANK))
                        > 1;
    }

    private List<TableRegion> stacked(Sheet sheet, CellRange area) {
        List<SheetRow> rows = SheetRow.in(sheet, area);
        List<RowRole> roles = chain.label(rows, sureRoles(sheet, area, rows));
        List<TableRegion> tables = new ArrayList<>();
        for (int start = 0; start < rows.size(); ) {
            int header = endOfRun(roles, start, RowRole.TITLE);
            int data = endOfRun(roles, header, RowRole.HEADER);
            while (header > start
                    && header < data
                    && (standsOver(rows.get(header - 1), rows.get(header))
                            || SeriesHeaders.describesAllSeries(
                                    rows.get(header - 1), rows.get(header), rows.get(data)))) {
                header--;
            }
            while (header + 1 < data && isRecordWithoutNumbers(rows.get(data - 1), rows.get(data))) {
                data--;
            }
            while (header + 1 < data && isWiderLine(rows.get(header), rows.get(data - 1), rows.get(data))) {
                header++;
            }
            int notes = endOfRun(roles, data, RowRole.DATA);
            while (repeatsHeader(rows, header, data, notes) && roles.get(notes) == RowRole.HEADER) {
                notes = endOfRun(roles, endOfRun(roles, notes, RowRole.HEADER), RowRole.DATA);
            }
            // In a table of words, a short last row is a record too.
            boolean words = !holdsNumbers(sheet, area.withRows(rows.get(data).number, rows.get(notes - 1).number));
            while (words && notes < rows.size() && roles.get(notes) == RowRole.NOTE && !isProse(rows.get(notes).text)) {
                notes++;
            }
            BitSet used = usedColumns(sheet, area.withRows(rows.get(header).number, rows.get(notes - 1).number));
            CellRange body = new CellRange(
                    rows.get(data).number, used.nextSetBit(0), rows.get(notes - 1).number, used.length() - 1);
            join(
                    sheet,
                    tables,
                    new TableRegion(
                            header == data
                                    ? Optional.empty()
                                    : Optional.of(body.withRows(rows.get(header).number, rows.get(data - 1).number)),
                            body,
                            title(rows.subList(start, header))));
            start = endOfRun(roles, notes, RowRole.NOTE);
        }
        return tables.stream().map(table -> TableEdges.correct(sheet, table)).toList();
    }

    /** Text that starts plainly has its header where the rules see it, as in a plain query. */
    private static Map<Integer, RowRole> sureRoles(Sheet sheet, CellRange area, List<SheetRow> rows) {
        Map<Integer, RowRole> roles = RecordBlocks.sureRoles(rows);
        List<Line> top =
                sheet.grid().separator() != 0 && area.equals(sheet.grid().extent())
                        ? Line.top(sheet.grid())
                        : List.of();
        if (top.size() > 1 && top.get(0).filled() > 1 && LayoutRules.startsPlainly(top)) {
            Header header = LayoutRules.findHeader(top);
            rows.stream()
                    .takeWhile(row -> row.number <= header.end() && header.end() <= area.bottom())
                    .forEach(row -> roles.put(
                            row.position,
                            row.number < header.start()
                                    ? RowRole.TITLE
                                    : row.number < header.end() ? RowRole.HEADER : RowRole.DATA));
        }
        return roles;
    }

    /** Rows within the columns of the table above them are a part of it, unless they plainly start another. */
    private static void join(Sheet sheet, List<TableRegion> tables, TableRegion next) {
        TableRegion last = tables.isEmpty() ? null : tables.get(tables.size() - 1);
        if (last != null && SeriesHeaders.describesSeries(sheet, last, next)) {
            tables.set(
                    tables.size() - 1,
                    new TableRegion(
                            Optional.of(next.data()
                                    .withRows(last.range().top(), next.data().top() - 1)),
                            next.data(),
                            last.title()));
        } else if (last != null
                && !standsApart(sheet, next)
                && last.data().left() <= next.data().left()
                && next.data().right() <= last.data().right()) {
            tables.set(tables.size() - 1, last.downTo(next.data().bottom()));
        } else {
            tables.add(next);
        }
    }

    /** Several labels right above a header, and right of its first column or over names that repeat, are a level of it. As a title they would be lost. */
    private static boolean standsOver(SheetRow row, SheetRow header) {
        return row.number + 1 == header.number
                && row.filled > 1
                && (row.first > header.first || (row.first == header.first && header.repeatsLabels()))
                && row.last <= header.last;
    }

    /** In delimited text, a line of several labels that names none of the numbers below is no level of the header. */
    private static boolean isRecordWithoutNumbers(SheetRow row, SheetRow data) {
        return row.sheet.grid().separator() != 0
                && row.filled > 2
                && row.first == data.first
                && data.hasNumber()
                && data.count(column -> data.kind(column) == Kind.NUMBER && row.kind(column) != Kind.BLANK) == 0
                && row.count(column -> data.kind(column) == Kind.BLANK) == 0;
    }

    /** In delimited text, a line with more fields than both the names and the data is no level of their header. */
    private static boolean isWiderLine(SheetRow row, SheetRow names, SheetRow data) {
        Grid grid = row.sheet.grid();
        return grid.separator() != 0 && row.last >= Math.max(grid.fields(names.number), grid.fields(data.number));
    }

    /** Among words alone any row may pass for a header, so there it takes a bold one or a table's title. */
    private static boolean standsApart(Sheet sheet, TableRegion table) {
        return table.header().stream()
                .filter(header -> header.rows()
                                .anyMatch(row -> header.columns()
                                        .skip(1)
                                        .anyMatch(column ->
                                                sheet.kind(row, column) == Kind.TEXT || sheet.isPeriod(row, column)))
                        || sheet.grid().separator() == 0)
                .anyMatch(header -> holdsNumbers(sheet, table.data())
                        || sheet.grid()
                                .cell(header.top(), header.left())
                                .style()
                                .bold()
                        || Wording.TITLE.isIn(table.title()));
    }

    private static int endOfRun(List<RowRole> roles, int start, RowRole role) {
        int end = start;
        while (end < roles.size() && roles.get(end) == role) {
            end++;
        }
        return end;
    }

    /** Whether the header stands again, as at the top of a new page. The table then goes on. */
    private static boolean repeatsHeader(List<SheetRow> rows, int header, int data, int again) {
        return header < data
                && again + data - header < rows.size()
                && IntStream.range(0, data - header).allMatch(i -> {
                    SheetRow row = rows.get(header + i);
                    return row.sheet.sameRows(row.number, rows.get(again + i).number, row.first, row.last);
                });
    }

    /** The line that calls itself a table's, or else the first. */
    private static String title(List<SheetRow> lines) {
        return lines.stream()
                .map(line -> line.text)
                .min(Comparator.comparing(text -> !(Wording.TITLE.isIn(text) && text.matches("\\S+ \\S*\\d.*"))))
                .orElse("");
    }

    private static BitSet usedColumns(Sheet sheet, CellRange area) {
        BitSet used = new BitSet();
        for (int row = area.top(); row <= area.bottom(); row++) {
            int right = Math.min(area.right(), sheet.grid().row(row).size() - 1);
            for (int column = area.left(); column <= right; column++) {
                if (!sheet.isBlank(row, column)) {
                    used.set(column);
                }
            }
        }
        return used;
    }

    /** Blank columns also space out one table, so they part two only if the right one has labels of its own. */
    private static List<CellRange> sideBySide(Sheet sheet, TableRegion table) {
        CellRange range = table.range();
        BitSet used = usedColumns(sheet, range);
        List<CellRange> bands = new ArrayList<>();
        int left = range.left();
        for (int gap = used.nextClearBit(left); gap < range.right(); ) {
            int next = used.nextSetBit(gap);
            int end = used.nextClearBit(next);
            if (end - next > 1
                    && holdsLabels(sheet, table.data(), next)
                    && sheet.grid().spanAt(range.top(), gap).width() == 1
                    && holdFigures(sheet, table.data(), left + 1, gap)
                    && holdFigures(sheet, table.data(), next + 1, end)) {
                bands.add(new CellRange(range.top(), left, range.bottom(), gap - 1));
                left = next;
            }
            gap = end;
        }
        bands.add(new CellRange(range.top(), left, range.bottom(), range.right()));
        return bands;
    }

    private static boolean holdsLabels(Sheet sheet, CellRange data, int column) {
        long labels = data.rows()
                .filter(row -> sheet.kind(row, column) == Kind.DATE
                        || sheet.isYear(row, column)
                        || (sheet.kind(row, column) == Kind.TEXT
                                && sheet.text(row, column).length() > 1))
                .count();
        return labels > 1
                && 4 * labels
                        > 3
                                * data.rows()
                                        .filter(row -> !sheet.isBlank(row, column))
                                        .count();
    }

    private static boolean holdFigures(Sheet sheet, CellRange data, int from, int to) {
        return IntStream.range(from, to)
                .anyMatch(column -> data.rows()
                                .filter(row -> sheet.kind(row, column) == Kind.NUMBER)
                                .count()
                        > 1);
    }
}
