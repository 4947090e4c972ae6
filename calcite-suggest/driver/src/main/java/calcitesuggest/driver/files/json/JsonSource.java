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
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A file of JSON or JSON Lines, as the table of its top-level records. Nested values stay JSON text. */
public record JsonSource(Path path) implements SingleFileSource {

    /** With all that is needed to read the rows again. */
    private record JsonScan(Scan scan, List<String> keys, JsonSurvey survey) implements Serializable {}

    @Override
    public TableSnapshot read(String name, ReadOptions options, Models models) {
        TextFile file = TextFile.of(path, options.encoding());
        String format = "JSON in " + file.charset();
        if (JsonRecords.startsWithRowsOfCells(file)) {
            Supplier<Records> lines = () -> new LineRecords(Streams.mapWithIndex(
                    JsonRecords.stream(file, new JsonSurvey()),
                    (record, index) -> line(index + 1, Objects.requireNonNull(record))));
            return RecordScan.of(name, lines.get(), options, TableTyper.NO_SEPARATOR, models)
                    .table(lines, format + "; an array a row", file.warnings());
        }
        JsonScan scanned = ScanStore.get(path, name, options, models, JsonScan.class, () -> {
            KeyedColumns columns = new KeyedColumns(location());
            JsonSurvey survey = new JsonSurvey();
            Scan scan = columns.scan(name, () -> cells(file, columns, survey), options, format, file.warnings());
            return new JsonScan(scan, columns.keys(), survey);
        });
        KeyedColumns columns = new KeyedColumns(location());
        scanned.keys().forEach(key -> columns.position(key, key));
        return new ScannedTable(name, scanned.scan(), () -> cells(file, columns, new JsonSurvey()))
                .readableBy(
                        file.charset().equals(UTF_8)
                                ? scanned.survey()
                                        .inPlace(
                                                path,
                                                scanned.keys(),
                                                scanned.scan().formats())
                                : InPlace.NEVER);
    }

    private static Stream<@Nullable Object[]> cells(TextFile file, KeyedColumns columns, JsonSurvey survey) {
        return JsonRecords.stream(file, survey).map(record -> survey.toCells(columns.align(record)));
    }

    private Line line(long number, Map<String, @Nullable Object> record) {
        List<@Nullable Object> cells = new ArrayList<>(record.values());
        if (record.get(JsonRecords.VALUE) instanceof Json.Nested array && array.isArray()) {
            cells = array.items();
        }
        if (cells.size() > Limits.COLUMNS) {
            throw Limits.exceeded("Row " + number + " of " + location(), Limits.COLUMNS, "columns");
        }
        return new Line(number, cells.stream().map(Json::toCell).toArray());
    }
}
