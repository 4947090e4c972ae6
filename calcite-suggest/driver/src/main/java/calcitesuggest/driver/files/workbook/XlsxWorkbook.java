package calcitesuggest.driver.files.workbook;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.text.Phrases;
import com.google.common.io.Files;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLStreamException;

/** Finds the parts of an XLSX file by their relationships (ECMA-376). */
final class XlsxWorkbook implements Workbook {
    private static final long MAX_SHEET_BYTES = 2048L << 20;
    private static final long MAX_STRINGS_BYTES = 128L << 20;
    private static final long MAX_OTHER_BYTES = 32L << 20;
    private static final int MAX_STRINGS = 3_000_000;
    private static final String ROOT_RELATIONSHIPS = "_rels/.rels";

    private record Part(String type, String name) {}

    private final Path file;
    private final Map<String, Part> parts;
    private final List<String> sheetNames = new ArrayList<>();
    private final List<String> sheetParts = new ArrayList<>();
    private boolean from1904;

    XlsxWorkbook(Path file) throws IOException {
        this.file = file;
        try (ZipFile zip = new ZipFile(file.toFile())) {
            if (zip.getEntry("[Content_Types].xml") == null) {
                throw Failures.notAWorkbook(file);
            }
            String main = partOfType(related(ROOT_RELATIONSHIPS, ""), "officeDocument")
                    .filter(name -> name.endsWith(".xml") && !name.startsWith("word/"))
                    .orElseThrow(() -> Failures.notAWorkbook(file));
            String folder = main.substring(0, main.lastIndexOf('/') + 1);
            parts = related(folder + "_rels/" + main.substring(folder.length()) + ".rels", folder);
            readSheetList(main);
        } catch (XMLStreamException e) {
            throw new IOException(e);
        }
    }

    /** The parts inside the file that a relationships part points to, by id. */
    private Map<String, Part> related(String relationships, String folder) throws IOException, XMLStreamException {
        Map<String, Part> found = new LinkedHashMap<>();
        try (XmlPart xml = new XmlPart(file, relationships, MAX_OTHER_BYTES)) {
            while (xml.next()) {
                if (xml.name().equals("Relationship")
                        && !xml.attribute("TargetMode").equals("External")) {
                    String target = xml.attribute("Target");
                    String type = xml.attribute("Type");
                    String name = Files.simplifyPath(target.startsWith("/") ? target.substring(1) : folder + target);
                    found.put(xml.attribute("Id"), new Part(type.substring(type.lastIndexOf('/') + 1), name));
                }
            }
        }
        return found;
    }

    private static Optional<String> partOfType(Map<String, Part> parts, String type) {
        return parts.values().stream()
                .filter(part -> part.type().equals(type))
                .map(Part::name)
                .findFirst();
    }

    private void readSheetList(String main) throws IOException, XMLStreamException {
        try (XmlPart xml = new XmlPart(file, main, MAX_OTHER_BYTES)) {
            while (xml.next()) {
                Part part = parts.get(xml.attribute("id"));
                if (xml.name().equals("workbookPr")) {
                    from1904 |= List.of("1", "true").contains(xml.attribute("date1904"));
                } else if (xml.name().equals("sheet")
                        && part != null
                        && part.type().equals("worksheet")) {
                    sheetNames.add(xml.attribute("name"));
                    sheetParts.add(part.name());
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
            List<CellFormat> formats = formats();
            List<MarkedText> strings = strings();
            XmlPart xml = new XmlPart(file, sheetParts.get(sheet), MAX_SHEET_BYTES);
            return new SheetRows(file, name, new XlsxCells(xml, formats, strings, from1904));
        } catch (IOException | XMLStreamException | RuntimeException e) {
            throw Failures.explain(file, " in sheet '" + name + "'", e);
        }
    }

    private List<CellFormat> formats() throws IOException, XMLStreamException {
        Optional<String> part = partOfType(parts, "styles");
        if (part.isEmpty()) {
            return List.of();
        }
        try (XmlPart xml = new XmlPart(file, part.get(), MAX_OTHER_BYTES)) {
            return XlsxStyles.read(xml);
        }
    }

    private List<MarkedText> strings() throws IOException, XMLStreamException {
        Optional<String> part = partOfType(parts, "sharedStrings");
        if (part.isEmpty()) {
            return List.of();
        }
        List<MarkedText> strings = new ArrayList<>();
        try (XmlPart xml = new XmlPart(file, part.get(), MAX_STRINGS_BYTES)) {
            while (xml.next()) {
                if (xml.name().equals("si")) {
                    strings.add(xml.richText());
                }
                if (strings.size() > MAX_STRINGS) {
                    throw new SuggestException(
                            Code.LIMIT_EXCEEDED,
                            file + " is too large: it has more than " + Phrases.count(MAX_STRINGS, "different text")
                                    + ". Save the data as CSV or Parquet.");
                }
            }
        }
        return strings;
    }
}
