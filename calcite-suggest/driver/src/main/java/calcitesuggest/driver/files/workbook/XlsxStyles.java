package calcitesuggest.driver.files.workbook;

import calcitesuggest.driver.files.workbook.CellFormat.Font;
import calcitesuggest.grid.Style.Alignment;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.xml.stream.XMLStreamException;

/** Reads an XLSX file's styles part. */
final class XlsxStyles {
    private static final Set<String> OFF = Set.of("0", "false", "none");

    private record Entry(int font, int numberFormat, Alignment alignment, int indent) {}

    private XlsxStyles() {}

    /** The formats, in the order in which cells number them. */
    static List<CellFormat> read(XmlPart xml) throws IOException, XMLStreamException {
        Map<Integer, String> numberFormats = new HashMap<>();
        List<Font> fonts = new ArrayList<>();
        List<Entry> entries = new ArrayList<>();
        while (xml.next()) {
            String list = xml.name();
            while (Set.of("numFmts", "fonts", "cellXfs").contains(list) && xml.nextWithin(list)) {
                switch (xml.name()) {
                    case "numFmt" -> numberFormats.put(xml.number("numFmtId", 0), xml.attribute("formatCode"));
                    case "font" -> fonts.add(font(xml));
                    case "xf" -> entries.add(entry(xml));
                    default -> {}
                }
            }
        }
        Map<Entry, CellFormat> distinct = new HashMap<>();
        return entries.stream()
                .map(each -> distinct.computeIfAbsent(
                        each,
                        entry -> CellFormat.of(
                                entry.font() < fonts.size() ? fonts.get(entry.font()) : Font.PLAIN,
                                entry.alignment(),
                                entry.indent(),
                                entry.numberFormat(),
                                numberFormats)))
                .toList();
    }

    private static Font font(XmlPart xml) throws XMLStreamException {
        Map<String, Boolean> switches = new HashMap<>();
        int height = 0;
        while (xml.nextWithin("font")) {
            switches.put(xml.name(), !OFF.contains(xml.attribute("val")));
            height = xml.name().equals("sz") ? xml.number("val", 0) : height;
        }
        return new Font(
                switches.getOrDefault("b", false),
                switches.getOrDefault("i", false),
                switches.getOrDefault("u", false),
                height);
    }

    private static Entry entry(XmlPart xml) throws XMLStreamException {
        Entry entry = new Entry(xml.number("fontId", 0), xml.number("numFmtId", 0), Alignment.GENERAL, 0);
        while (xml.nextWithin("xf")) {
            if (xml.name().equals("alignment")) {
                Alignment alignment =
                        switch (xml.attribute("horizontal")) {
                            case "left" -> Alignment.LEFT;
                            case "center", "centerContinuous" -> Alignment.CENTER;
                            case "right" -> Alignment.RIGHT;
                            default -> Alignment.GENERAL;
                        };
                entry = new Entry(entry.font(), entry.numberFormat(), alignment, xml.number("indent", 0));
            }
        }
        return entry;
    }
}
