package calcitesuggest.driver.files.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import calcitesuggest.driver.files.base.InPlace;
import calcitesuggest.driver.files.base.Limits;
import calcitesuggest.driver.files.base.SingleFileSource;
import calcitesuggest.driver.files.base.TableSnapshot;
import calcitesuggest.driver.files.scan.LineRecords;
import calcitesuggest.driver.files.scan.RecordScan;
import calcitesuggest.driver.files.scan.Records;
import calcitesuggest.driver.files.scan.Scan;
import calcitesuggest.driver.files.scan.ScanStore;
import calcitesuggest.driver.files.scan.ScannedTable;
import calcitesuggest.driver.files.text.TextFile;
import calcitesuggest.flatten.Json;
import calcitesuggest.layout.Line;
import calcitesuggest.model.Models;
import calcitesuggest.typing.ReadOptions;
import calcitesuggest.typing.TableTyper;
import com.google.common.collect.Streams;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A file of JSON or JSON Lines, as the table of its top-level records. Nested values stay JSON text. */
public record JsonSource(Path path) implements SingleFileSource {

    /** With all that is needed to read the rows again. Only a file whose rows are arrays has an extent. */
    private record JsonScan(
            Scan scan, String encoding, List<String> keys, JsonSurvey survey, RecordScan.@Nullable Extent extent)
            implements Serializable {}

    @Override
    public TableSnapshot read(String name, ReadOptions options, Models models) {
        JsonScan scanned = ScanStore.get(
                path,
                name,
                options,
                models,
                JsonScan.class,
                () -> scan(TextFile.of(path, options.encoding()), name, options, models));
        TextFile file = TextFile.of(path, scanned.encoding());
        if (scanned.extent() != null) {
            return new ScannedTable(name, scanned.scan(), scanned.extent().cells(() -> lines(file)));
        }
        return new ScannedTable(name, scanned.scan(), () -> {
                    KeyedColumns columns = new KeyedColumns(location());
                    scanned.keys().forEach(key -> columns.position(key, key));
                    return cells(file, columns, new JsonSurvey());
                })
                .readableBy(
                        file.charset().equals(UTF_8)
                                ? scanned.survey()
                                        .inPlace(
                                                path,
                                                scanned.keys(),
                                                scanned.scan().formats())
                                : InPlace.NEVER);
    }

    private JsonScan scan(TextFile file, String name, ReadOptions options, Models models) {
        String format = "JSON in " + file.charset();
        String encoding = file.charset().name();
        JsonSurvey survey = new JsonSurvey();
        if (JsonRecords.startsWithRowsOfCells(file)) {
            RecordScan scan = RecordScan.of(name, lines(file), options, TableTyper.NO_SEPARATOR, models);
            return new JsonScan(
                    scan.findings(format + "; an array a row", file.warnings()),
                    encoding,
                    List.of(),
                    survey,
                    scan.extent());
        }
        KeyedColumns columns = new KeyedColumns(location());
        Scan scan = columns.scan(name, () -> cells(file, columns, survey), options, format, file.warnings());
        return new JsonScan(scan, encoding, columns.keys(), survey, null);
    }

    private static Stream<@Nullable Object[]> cells(TextFile file, KeyedColumns columns, JsonSurvey survey) {
        return JsonBlocks.stream(file, survey).map(record -> survey.toCells(columns.align(record)));
    }

    private Records lines(TextFile file) {
        return new LineRecords(Streams.mapWithIndex(
                JsonRecords.stream(file, new JsonSurvey()),
                (record, index) -> line(index + 1, Objects.requireNonNull(record))));
    }

    private Line line(long number, JsonRecord record) {
        List<@Nullable Object> cells = Arrays.asList(record.values());
        if (record.value() instanceof Json.Nested array && array.isArray()) {
            cells = array.items();
        }
        if (cells.size() > Limits.COLUMNS) {
            throw Limits.exceeded("Row " + number + " of " + location(), Limits.COLUMNS, "columns");
        }
        return new Line(number, cells.stream().map(Json::toCell).toArray());
    }
}
