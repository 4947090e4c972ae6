package calcitesuggest.driver.files.workbook;

import static java.nio.charset.StandardCharsets.UTF_8;

import calcitesuggest.grid.CellRange;
import com.google.common.xml.XmlEscapers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes small XLSX files for tests, with one sheet named Data. */
public final class XlsxFile {
    /** Styles 1 to 6: a date, bold, indented, a five-digit code, a time, a percentage. */
    static final String STYLES = """
            <styleSheet><numFmts><numFmt numFmtId="164" formatCode="00000"/></numFmts>
            <fonts><font/><font><b/><sz val="12"/></font></fonts>
            <cellXfs><xf/><xf numFmtId="14"/><xf fontId="1"/><xf><alignment indent="1"/></xf>
            <xf numFmtId="164"/><xf numFmtId="21"/><xf numFmtId="10"/></cellXfs></styleSheet>""";

    private final Map<String, String> parts = new LinkedHashMap<>();

    private XlsxFile() {}

    /** From the XML inside the worksheet element. */
    public static XlsxFile ofXml(String sheet) {
        return new XlsxFile()
                .with("[Content_Types].xml", "<Types/>")
                .with("_rels/.rels", "<Relationships>" + link("officeDocument", "xl/workbook.xml") + "</Relationships>")
                .with(
                        "xl/_rels/workbook.xml.rels",
                        "<Relationships>" + link("worksheet", "sheet.xml") + link("styles", "/xl/styles.xml")
                                + link("sharedStrings", "strings.xml") + "</Relationships>")
                .withProperties("")
                .with("xl/styles.xml", STYLES)
                .with("xl/strings.xml", "<sst/>")
                .with("xl/sheet.xml", "<worksheet>" + sheet + "</worksheet>");
    }

    /** From lines of cells between bars. A leading * is bold, a leading > is indented, and ^ starts a superscript. */
    public static XlsxFile of(String lines, String... merges) {
        StringBuilder xml = new StringBuilder("<sheetData>");
        for (String line : lines.lines().toList()) {
            xml.append("<row>");
            for (String cell : line.split("\\|", -1)) {
                xml.append(cell(cell.strip()));
            }
            xml.append("</row>");
        }
        xml.append("</sheetData><mergeCells>");
        for (String merge : merges) {
            xml.append("<mergeCell ref=\"" + CellRange.parse(merge) + "\"/>");
        }
        return ofXml(xml + "</mergeCells>");
    }

    private static String cell(String written) {
        int style = written.startsWith("*") ? 2 : written.startsWith(">") ? 3 : 0;
        String text = XmlEscapers.xmlContentEscaper().escape(written.substring(style == 0 ? 0 : 1));
        if (text.matches("-?(0|[1-9]\\d*)(\\.\\d+)?")) {
            return "<c s=\"" + style + "\"><v>" + text + "</v></c>";
        }
        return "<c t=\"inlineStr\" s=\"" + style + "\"><is><r><t>"
                + text.replace("^", "</t></r><r><rPr><vertAlign val=\"superscript\"/></rPr><t>") + "</t></r></is></c>";
    }

    private static String link(String type, String target) {
        return "<Relationship Id=\"" + type + "\" Type=\"urn:types/" + type + "\" Target=\"" + target + "\"/>";
    }

    public XlsxFile withProperties(String attributes) {
        return with(
                "xl/workbook.xml",
                "<workbook><workbookPr " + attributes
                        + "/><sheets><sheet name=\"Data\" id=\"worksheet\"/></sheets></workbook>");
    }

    public XlsxFile with(String part, String content) {
        parts.put(part, content);
        return this;
    }

    public Path writeTo(Path file) {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(UTF_8));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file;
    }
}
