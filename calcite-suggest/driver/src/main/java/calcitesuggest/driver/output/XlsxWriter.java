package calcitesuggest.driver.output;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.table.Column;
import calcitesuggest.table.Values;
import calcitesuggest.text.Phrases;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;

/** Writes a result as one sheet of typed cells. A value that Excel would change goes in as text. */
final class XlsxWriter {
    private static final int MAX_CELL_LENGTH = 32_767;
    private static final int EXACT_DIGITS = 15;
    private static final int ROWS_PER_FLUSH = 1000;
    private static final double COLUMN_WIDTH = 19;
    private static final LocalDate FIRST_DATE = LocalDate.of(1900, 3, 1);

    /** What XML cannot hold, and the underscore of anything that looks like Excel's escape for it. */
    private static final Pattern ESCAPED = Pattern.compile("[\\x00-\\x08\\x0B-\\x1F]|_(?=x\\p{XDigit}{4}_)");

    private XlsxWriter() {}

    static void write(List<Column> columns, Iterator<@Nullable Object[]> rows, Path file) throws IOException {
        checkLimit(columns.size(), Worksheet.MAX_COLS, "columns");
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file));
                Workbook workbook = new Workbook(out, "calcite-suggest", null)) {
            Worksheet sheet = workbook.newWorksheet("result");
            sheet.freezePane(0, 1);
            for (int column = 0; column < columns.size(); column++) {
                sheet.width(column, COLUMN_WIDTH);
                cell(sheet, 0, column, columns.get(column).name());
            }
            for (int row = 1; rows.hasNext(); row++) {
                checkLimit(row + 1, Worksheet.MAX_ROWS, "rows");
                if (row % ROWS_PER_FLUSH == 0) {
                    sheet.flush();
                }
                @Nullable Object[] values = rows.next();
                for (int column = 0; column < values.length; column++) {
                    cell(sheet, row, column, values[column]);
                }
            }
        }
    }

    private static void cell(Worksheet sheet, int row, int column, @Nullable Object value) {
        if (value instanceof Boolean truth) {
            sheet.value(row, column, truth);
        } else if (value instanceof Number number && staysExact(number)) {
            sheet.value(row, column, number);
        } else if (value instanceof LocalDate date && !date.isBefore(FIRST_DATE)) {
            sheet.value(row, column, date);
            sheet.style(row, column).format("yyyy-mm-dd").set();
        } else if (value instanceof LocalDateTime moment
                && !moment.toLocalDate().isBefore(FIRST_DATE)) {
            sheet.value(row, column, moment);
            sheet.style(row, column).format("yyyy-mm-dd hh:mm:ss").set();
        } else if (value instanceof LocalTime time) {
            sheet.value(
                    row,
                    column,
                    time.toNanoOfDay() / (double) Duration.ofDays(1).toNanos());
            sheet.style(row, column).format("hh:mm:ss").set();
        } else if (value != null) {
            String text = Values.text(value);
            checkLimit(text.length(), MAX_CELL_LENGTH, "characters in a cell");
            sheet.inlineString(
                    row,
                    column,
                    ESCAPED.matcher(text)
                            .replaceAll(found -> String.format(
                                    Locale.ROOT, "_x%04X_", (int) found.group().charAt(0))));
        }
    }

    private static boolean staysExact(Number number) {
        return number instanceof Double inexact
                ? Double.isFinite(inexact)
                : new BigDecimal(number.toString()).stripTrailingZeros().precision() <= EXACT_DIGITS;
    }

    private static void checkLimit(int count, int limit, String what) {
        if (count > limit) {
            throw new SuggestException(
                    Code.LIMIT_EXCEEDED,
                    "Excel holds at most " + Phrases.number(limit) + " " + what + ". Save as .parquet or .csv.");
        }
    }
}
