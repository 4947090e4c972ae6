package calcitesuggest.flatten;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.flatten.RecordPath.Step;
import calcitesuggest.flatten.RecordWalk.Field;
import calcitesuggest.flatten.RecordWalk.Value;
import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.table.Table;
import calcitesuggest.text.Names;
import calcitesuggest.text.Phrases;
import calcitesuggest.text.UniqueNames;
import calcitesuggest.typing.ColumnFormat;
import calcitesuggest.typing.RowReader;
import calcitesuggest.typing.TableTyper;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The table of the records at a path. One pass over the source finds its columns and types; another gives its rows. */
public final class Flattening {
    private final String sourceName;
    private final List<Column> sourceColumns;
    private final List<String> sourceNames;
    private final RecordPath path;
    private final boolean keepsEmpty;
    private final RecordWalk survey;
    private final List<ColumnFormat> formats = new ArrayList<>();
    private final Map<Field, Integer> positions = new HashMap<>();

    private Flattening(Table source, RecordPath path, boolean keepsEmpty) {
        this.sourceName = source.name();
        this.sourceColumns = source.columns();
        this.sourceNames = source.columnNames();
        this.path = path;
        this.keepsEmpty = keepsEmpty;
        this.survey = new RecordWalk(path, keepsEmpty);
    }

    /**
     * Surveys all the rows of a table.
     *
     * @param keepsEmpty whether a parent without records gives a row of its own
     */
    public static Flattening of(Table source, Stream<@Nullable Object[]> rows, RecordPath path, boolean keepsEmpty) {
        Flattening flattening = new Flattening(source, withExactColumn(path, source), keepsEmpty);
        flattening.survey(rows);
        return flattening;
    }

    private static RecordPath withExactColumn(RecordPath path, Table source) {
        List<Step> steps = new ArrayList<>(path.steps());
        if (!steps.isEmpty() && steps.get(0).kind() == RecordPath.Kind.KEY) {
            List<String> names = source.columnNames();
            steps.set(0, Step.key(names.get(Names.indexOfColumn(steps.get(0).key(), names, source.name()))));
        }
        return new RecordPath(steps);
    }

    /** A row with its JSON cells recognised. */
    static Map<String, @Nullable Object> members(List<String> names, @Nullable Object[] row) {
        Map<String, @Nullable Object> members = new LinkedHashMap<>();
        for (int i = 0; i < row.length; i++) {
            members.put(names.get(i), Json.ofCell(row[i]));
        }
        return members;
    }

    private void survey(Stream<@Nullable Object[]> rows) {
        Map<Field, Integer> found = new LinkedHashMap<>();
        Set<Field> filled = new HashSet<>();
        TableTyper typer = new TableTyper();
        rows.forEach(row -> survey.walk(members(sourceNames, row), values -> {
            for (Value value : values) {
                int position = found.computeIfAbsent(value.field(), unused -> found.size());
                if (position == Column.MAX_COLUMNS) {
                    throw new SuggestException(
                            Code.LIMIT_EXCEEDED,
                            "The records at " + path.text() + " have more than " + Phrases.count(position, "field")
                                    + ". If their keys are ids, add .* to the path.");
                }
                Object cell = Json.toCell(value.cell());
                typer.column(position).add(cell);
                if (cell != null && !cell.equals("{}") && !cell.equals("[]")) {
                    filled.add(value.field());
                }
            }
        }));
        checkKeys();
        List<Field> fields = usefulFields(found.keySet(), filled);
        List<String> names = new ArrayList<>(Collections.nCopies(found.size(), ""));
        UniqueNames unique = new UniqueNames();
        Set<String> taken = new HashSet<>();
        fields.forEach(field -> names.set(found.getOrDefault(field, 0), unique.claim(name(field, taken))));
        List<ColumnFormat> typed = typer.formats(sourceName, names, TableTyper.NO_SEPARATOR);
        for (Field field : fields) {
            ColumnFormat format = typed.get(found.getOrDefault(field, 0));
            positions.put(field, formats.size());
            formats.add(
                    isSourceColumn(field)
                            ? ColumnFormat.unchanged(sourceColumns
                                    .get(sourceNames.indexOf(field.keys().get(0)))
                                    .withName(format.column().name()))
                            : format);
        }
        if (formats.isEmpty()) {
            formats.add(ColumnFormat.unchanged(new Column("value", DataType.TEXT)));
        }
    }

    /** A key that no object has is a slip, or a change in the data. Either way an empty result would hide it. */
    private void checkKeys() {
        for (int level = 0; level < path.steps().size(); level++) {
            Set<String> known = survey.keys.get(level);
            String key = path.steps().get(level).key();
            if (!known.isEmpty() && !known.contains(key)) {
                throw new SuggestException(
                        Code.UNKNOWN_COLUMN,
                        "Nothing on the path " + path.text() + " has the key '" + key + "'."
                                + Names.advice(key, known));
            }
        }
    }

    /** The fields from the outermost in, less the empty traces of those that are opened or left out elsewhere. */
    private List<Field> usefulFields(Set<Field> found, Set<Field> filled) {
        Set<Field> opened = found.stream()
                .flatMap(field -> IntStream.range(1, field.keys().size())
                        .mapToObj(
                                length -> new Field(field.level(), field.keys().subList(0, length))))
                .collect(Collectors.toSet());
        return found.stream()
                .filter(field -> filled.contains(field)
                        || !(opened.contains(field) || survey.leftOut.contains(String.join(".", field.keys()))))
                .sorted(Comparator.comparingInt(Field::level))
                .toList();
    }

    /** Its keys joined. A name that an outer field has taken is prefixed with that of its array. */
    private String name(Field field, Set<String> taken) {
        String name = field.keys().isEmpty() ? "key" : String.join("_", field.keys());
        String owner = path.nameAt(field.level());
        return taken.add(Names.fold(name)) || owner.isEmpty() ? name : owner + "_" + name;
    }

    private static boolean isSourceColumn(Field field) {
        return field.level() == 0 && field.keys().size() == 1;
    }

    public List<Column> columns() {
        return formats.stream().map(ColumnFormat::column).toList();
    }

    /** The records of the same rows that were surveyed. */
    public Stream<@Nullable Object[]> rows(Stream<@Nullable Object[]> sourceRows) {
        RecordWalk walk = new RecordWalk(path, keepsEmpty);
        RowReader reader = new RowReader(formats);
        return sourceRows.mapMulti((row, output) -> walk.walk(members(sourceNames, row), values -> {
            @Nullable Object[] cells = new Object[formats.size()];
            for (Value value : values) {
                Integer position = positions.get(value.field());
                if (position != null) {
                    cells[position] = Json.toCell(value.cell());
                }
            }
            output.accept(reader.read(cells));
        }));
    }

    /** The columns that are carried down to several records, so that their sums would be too large. */
    public Set<Integer> repeatedColumns() {
        return positions.entrySet().stream()
                .filter(entry -> entry.getKey().level() < survey.deepestRepeat)
                .map(Map.Entry::getValue)
                .collect(Collectors.toSet());
    }

    public long rowCount() {
        return survey.records;
    }

    /** How many rows and parents have no record, and so give no row unless they are kept. */
    long emptyParents() {
        return survey.emptyParents;
    }

    /** Other collections of records beside the path. */
    List<String> leftOut() {
        return List.copyOf(survey.leftOut);
    }
}
