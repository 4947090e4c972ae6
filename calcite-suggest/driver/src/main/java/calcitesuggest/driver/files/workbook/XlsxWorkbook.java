package calcitesuggest.driver.files.workbook;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;

/** A workbook of Excel 2007 and later. */
final class XlsxWorkbook implements Workbook {
    /** What all sheets refer to. */
    private record Shared(List<CellFormat> formats, List<MarkedText> strings) {}

    private final OpenPackage parts;
    private final Path file;
    private final List<String> sheetNames = new ArrayList<>();
    private final List<String> sheetParts = new ArrayList<>();
    private boolean from1904;
    private volatile @Nullable Shared shared;

    /** Whether its writer left the formulas for a spreadsheet program to compute. */
    private boolean awaitsCalculation;

    XlsxWorkbook(OpenPackage parts) throws IOException, XMLStreamException {
        this.parts = parts;
        this.file = parts.file;
        try (XmlPart xml = new XmlPart(file, parts.main, OpenPackage.MAX_OTHER_BYTES)) {
            while (xml.next()) {
                from1904 |= xml.name().equals("workbookPr") && xml.isSet("date1904");
                awaitsCalculation |= xml.name().equals("calcPr") && xml.isSet("fullCalcOnLoad");
                if (xml.name().equals("sheet") && !xml.attribute("state").equals("veryHidden")) {
                    parts.worksheet(xml.attribute("id")).ifPresent(part -> {
                        sheetNames.add(xml.attribute("name"));
                        sheetParts.add(part);
                    });
                }
            }
        }
    }

    @Override
    public List<String> sheetNames() {
        return List.copyOf(sheetNames);
    }

    @Override
    public SheetRows rows(int sheet) {
        String name = sheetNames.get(sheet);
        try {
            Shared known = shared;
            Shared read = known == null ? new Shared(formats(), strings()) : known;
            shared = read;
            XmlPart xml = new XmlPart(file, sheetParts.get(sheet), OpenPackage.MAX_SHEET_BYTES);
            return new SheetRows(
                    file, name, new XlsxCells(xml, read.formats(), read.strings(), from1904, awaitsCalculation));
        } catch (IOException | XMLStreamException | RuntimeException e) {
            throw Failures.explain(file, " in sheet '" + name + "'", e);
        }
    }

    private List<CellFormat> formats() throws IOException, XMLStreamException {
        Optional<String> part = parts.partOfType("styles");
        if (part.isEmpty()) {
            return List.of();
        }
        try (XmlPart xml = new XmlPart(file, part.get(), OpenPackage.MAX_OTHER_BYTES)) {
            return XlsxStyles.read(xml);
        }
    }

    private List<MarkedText> strings() throws IOException, XMLStreamException {
        Optional<String> part = parts.partOfType("sharedStrings");
        if (part.isEmpty()) {
            return List.of();
        }
        List<MarkedText> strings = new ArrayList<>();
        try (XmlPart xml = new XmlPart(file, part.get(), OpenPackage.MAX_STRINGS_BYTES)) {
            while (xml.next()) {
                if (xml.name().equals("si")) {
                    strings.add(xml.richText());
                }
                parts.checkStrings(strings.size());
            }
        }
        return strings;
    }
}
