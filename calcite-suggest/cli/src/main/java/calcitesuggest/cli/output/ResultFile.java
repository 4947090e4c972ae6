package calcitesuggest.cli.output;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.folder.DuckDb;
import calcitesuggest.driver.folder.DuckDbLoader;
import com.google.common.collect.Streams;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Locale;

/** Saves a result in the format that a file's ending names, whole or not at all. */
public final class ResultFile implements Printer {
    @FunctionalInterface
    private interface Format {
        void write(Rows result, Path file) throws IOException, SQLException;
    }

    private final Path target;
    private final Format format;

    public ResultFile(Path target, boolean raw) {
        this.target = target;
        this.format = switch (MoreFiles.getFileExtension(target).toLowerCase(Locale.ROOT)) {
            case "csv" -> (result, file) -> writeCsv(result, file, raw);
            case "parquet" -> ResultFile::writeParquet;
            case "xlsx" -> XlsxWriter::write;
            default ->
                throw new SuggestException(
                        Code.BAD_ARGUMENT, "The file for --out must end in .csv, .xlsx or .parquet: " + target);
        };
    }

    @Override
    public void print(Rows result, Writer unused) {
        if (result.columns().isEmpty()) {
            throw new SuggestException(Code.BAD_ARGUMENT, "The last statement gives no result to save.");
        }
        WholeFile.write(target, file -> format.write(result, file));
    }

    private static void writeCsv(Rows result, Path file, boolean raw) throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            new CsvPrinter(raw).print(result, out);
        }
    }

    private static void writeParquet(Rows result, Path file) {
        try (DuckDb engine = new DuckDb()) {
            engine.withConnection(connection -> {
                DuckDbLoader.load(connection, "result", result.columns(), Streams.stream(result.rows()));
                try (Statement statement = connection.createStatement()) {
                    String quoted = engine.dialect()
                            .quoteStringLiteral(file.toAbsolutePath().toString());
                    return statement.execute("COPY result TO " + quoted + " (FORMAT parquet)");
                }
            });
        }
    }
}
