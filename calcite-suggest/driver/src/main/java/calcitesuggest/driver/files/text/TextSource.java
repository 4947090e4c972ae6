package calcitesuggest.driver.files.text;

import calcitesuggest.driver.files.base.BadFile;
import calcitesuggest.driver.files.base.FileEngine;
import calcitesuggest.driver.files.base.Limits;
import calcitesuggest.driver.files.base.SingleFileSource;
import calcitesuggest.driver.files.base.TableSnapshot;
import calcitesuggest.driver.files.scan.RecordScan;
import calcitesuggest.driver.files.scan.ScannedTable;
import calcitesuggest.driver.source.NativeSql;
import calcitesuggest.grid.Cell;
import calcitesuggest.grid.Grid;
import calcitesuggest.model.Models;
import calcitesuggest.typing.ColumnFormat;
import calcitesuggest.typing.ReadOptions;
import calcitesuggest.udfs.sql.Select;
import calcitesuggest.udfs.sql.Sql;
import de.siegmar.fastcsv.reader.CsvParseException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlNode;
import org.jspecify.annotations.Nullable;

/** A file of delimited text. */
public record TextSource(Path path) implements SingleFileSource {

    @Override
    public TableSnapshot read(String name, ReadOptions options, Models models) {
        return inItsDialect(options, (file, dialect) -> {
            TextRecords records = open(file, dialect);
            RecordScan scan =
                    RecordScan.of(name, records, options, dialect.delimiter().charAt(0), models);
            ScannedTable table = scan.table(
                    () -> open(file, dialect),
                    "Text in " + file.charset() + "; " + dialect.describe()
                            + (records.hasGuards() ? "; apostrophes before formulas taken off" : ""),
                    file.warnings());
            int fields = scan.fields();
            boolean plain = dialect.isPlain() && records.isPlain() && scan.isPlain();
            return plain && table.isPlain()
                    ? table.inPlace(() ->
                            file.isPlain() ? Optional.of(readCsv(dialect, table.formats(), fields)) : Optional.empty())
                    : table;
        });
    }

    @Override
    public Optional<Grid> grid() {
        return Optional.of(inItsDialect(ReadOptions.NONE, (file, dialect) -> {
            try (Stream<@Nullable Object[]> lines =
                    new TextRecords(file.open(), dialect, location(), Limits.FIELDS).cells(record -> true)) {
                return Grid.of(lines.map(cells ->
                                        Arrays.stream(cells).map(Cell::of).toList())
                                .iterator())
                        .withSeparator(dialect.delimiter().charAt(0));
            }
        }));
    }

    private TextRecords open(TextFile file, Dialect dialect) {
        return new TextRecords(file.open(), dialect, location(), Limits.COLUMNS);
    }

    /** The start of a file may not show its quirks, so a quote that fails further down is tried in the other ways. */
    private <T> T inItsDialect(ReadOptions options, BiFunction<TextFile, Dialect, T> reader) {
        TextFile file = TextFile.of(path, options.encoding());
        Dialect sniffed = new DialectSniffer(file.head(DialectSniffer.HEAD_CHARACTERS), options).sniff();
        return BadFile.firstThatReads(
                sniffed.withOtherQuirks().map(dialect -> () -> reader.apply(file, dialect)), CsvParseException.class);
    }

    /** DuckDB is told everything, so that it guesses nothing. */
    private SqlNode readCsv(Dialect dialect, List<ColumnFormat> formats, int fields) {
        List<SqlNode> types = new ArrayList<>();
        List<SqlNode> items = new ArrayList<>();
        for (ColumnFormat format : formats) {
            String field = "C" + types.size();
            String type = FileEngine.typeName(format.column());
            // Its own option for such marks would hold in columns of text too.
            boolean isMarked = !format.missingMark().isEmpty();
            types.add(Sql.namedArgument(field, Sql.literal(isMarked ? "VARCHAR" : type)));
            SqlNode value = isMarked
                    ? NativeSql.of(
                            "CAST(NULLIF($0, $1) AS " + type + ")", Sql.name(field), Sql.literal(format.missingMark()))
                    : Sql.name(field);
            items.add(Sql.as(value, format.column().name()));
        }
        while (types.size() < fields) {
            types.add(Sql.namedArgument("C" + types.size(), Sql.literal("VARCHAR")));
        }
        return Select.of(
                        items,
                        FileEngine.reader(
                                "read_csv",
                                path,
                                Sql.namedArgument(
                                        "columns", Sql.function("struct_pack", types.toArray(SqlNode[]::new))),
                                Sql.namedArgument("auto_detect", Sql.literal(false)),
                                Sql.namedArgument("header", Sql.literal(true)),
                                Sql.namedArgument("delim", Sql.literal(dialect.delimiter())),
                                Sql.namedArgument("quote", Sql.literal("\"")),
                                Sql.namedArgument("escape", Sql.literal("\"")),
                                Sql.namedArgument("compression", Sql.literal("none")),
                                Sql.namedArgument("strict_mode", Sql.literal(true))))
                .build();
    }
}
