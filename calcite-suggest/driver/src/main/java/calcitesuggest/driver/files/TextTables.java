package calcitesuggest.driver.files;

import calcitesuggest.typing.ReadOptions;
import java.nio.file.Path;

/** Reads delimited text. */
final class TextTables {
    private TextTables() {}

    static FileTable read(Path path, String name, ReadOptions options) {
        return TextFile.read(path, options.encoding(), file -> {
            String head = file.head(DialectSniffer.HEAD_CHARACTERS);
            Dialect dialect = new DialectSniffer(head, options).sniff();
            return RecordTables.read(
                    name,
                    () -> new TextRecords(file.open(), dialect, path.toString()),
                    options,
                    "Text in " + file.charset() + "; " + dialect.describe(),
                    dialect.delimiter().charAt(0));
        });
    }
}
