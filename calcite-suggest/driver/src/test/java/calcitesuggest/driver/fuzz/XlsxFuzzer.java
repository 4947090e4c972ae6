package calcitesuggest.driver.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.SuggestException;
import calcitesuggest.driver.files.FileFormats;
import calcitesuggest.driver.files.base.TableSnapshot;
import calcitesuggest.driver.files.workbook.XlsxFile;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Any XML in a workbook is refused plainly or read. Each line of the input is one part, since a changed byte of the
 * archive itself would only fail its checksum.
 */
public final class XlsxFuzzer {
    private static final Path FILE = Scratch.file(".xlsx");
    private static final List<String> PARTS =
            List.of("xl/sheet.xml", "xl/strings.xml", "xl/styles.xml", "xl/workbook.xml", "xl/_rels/workbook.xml.rels");

    private XlsxFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        List<String> lines = new String(input, UTF_8).lines().toList();
        XlsxFile workbook = XlsxFile.ofXml("");
        for (int i = 0; i < Math.min(lines.size(), PARTS.size()); i++) {
            workbook.with(PARTS.get(i), lines.get(i));
        }
        TableSnapshot table;
        try {
            table = FileFormats.read(workbook.writeTo(FILE), "t");
            FileFormats.source(FILE).grid();
        } catch (SuggestException refused) {
            assertThat(refused.code()).isNotEqualTo(SuggestException.Code.INTERNAL);
            return;
        }
        try (Stream<Object[]> rows = table.rows()) {
            assertThat(rows.toList()).hasSize((int) table.sample().rows().rowCount());
        }
    }
}
