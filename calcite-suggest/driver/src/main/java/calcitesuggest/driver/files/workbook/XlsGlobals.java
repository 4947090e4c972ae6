package calcitesuggest.driver.files.workbook;

import calcitesuggest.driver.files.workbook.CellFormat.Font;
import calcitesuggest.driver.files.workbook.MarkedText.Run;
import calcitesuggest.grid.Style.Alignment;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.poi.hssf.record.DateWindow1904Record;
import org.apache.poi.hssf.record.ExtendedFormatRecord;
import org.apache.poi.hssf.record.FontRecord;
import org.apache.poi.hssf.record.FormatRecord;
import org.apache.poi.hssf.record.Record;
import org.apache.poi.hssf.record.SSTRecord;
import org.apache.poi.hssf.record.common.FormatRun;
import org.apache.poi.hssf.record.common.UnicodeString;

/** What the sheets of an XLS file share: texts, formats and the date system. */
final class XlsGlobals {
    /** The format numbers its fonts 0, 1, 2, 3, 5 ... */
    private static final int SKIPPED_FONT = 4;

    private static final int BOLD_WEIGHT = 700;
    private static final int TWIPS_PER_POINT = 20;

    private final List<FontRecord> fonts = new ArrayList<>();
    private final List<CellFormat> formats = new ArrayList<>();
    private SSTRecord strings = new SSTRecord();
    private boolean from1904;

    /** Consumes the file's first section, in which fonts and number formats come before the styles that use them. */
    XlsGlobals(XlsRecords records) throws IOException {
        Map<Integer, String> numberFormats = new HashMap<>();
        for (Record record = records.next(); record != null; record = records.next()) {
            if (record instanceof FontRecord font) {
                fonts.add(font);
            } else if (record instanceof FormatRecord format) {
                numberFormats.put(format.getIndexCode(), format.getFormatString());
            } else if (record instanceof ExtendedFormatRecord style) {
                formats.add(format(style, numberFormats));
            } else if (record instanceof SSTRecord table) {
                strings = table;
            } else if (record instanceof DateWindow1904Record window) {
                from1904 = window.getWindowing() == 1;
            }
        }
    }

    private CellFormat format(ExtendedFormatRecord style, Map<Integer, String> numberFormats) {
        FontRecord font = font(style.getFontIndex());
        Alignment alignment =
                switch (style.getAlignment()) {
                    case ExtendedFormatRecord.LEFT -> Alignment.LEFT;
                    case ExtendedFormatRecord.CENTER, ExtendedFormatRecord.CENTER_SELECTION -> Alignment.CENTER;
                    case ExtendedFormatRecord.RIGHT -> Alignment.RIGHT;
                    default -> Alignment.GENERAL;
                };
        return CellFormat.of(
                new Font(
                        font.getBoldWeight() >= BOLD_WEIGHT,
                        font.isItalic(),
                        font.getUnderline() != FontRecord.U_NONE,
                        font.getFontHeight() / TWIPS_PER_POINT),
                alignment,
                style.getIndent(),
                style.getFormatIndex(),
                numberFormats);
    }

    private FontRecord font(int number) {
        int position = number > SKIPPED_FONT ? number - 1 : number;
        return position < fonts.size() ? fonts.get(position) : new FontRecord();
    }

    CellFormat format(int number) {
        return number < formats.size() ? formats.get(number) : CellFormat.PLAIN;
    }

    boolean from1904() {
        return from1904;
    }

    MarkedText string(int number) {
        UnicodeString string = strings.getString(number);
        String text = string.getString();
        List<Run> runs = new ArrayList<>();
        int start = 0;
        boolean superscript = false;
        for (int i = 0; i < string.getFormatRunCount(); i++) {
            FormatRun next = string.getFormatRun(i);
            int end = Math.max(start, Math.min(next.getCharacterPos(), text.length()));
            runs.add(new Run(text.substring(start, end), superscript));
            start = end;
            superscript = font(next.getFontIndex()).getSuperSubScript() == FontRecord.SS_SUPER;
        }
        runs.add(new Run(text.substring(start), superscript));
        return MarkedText.of(runs);
    }
}
