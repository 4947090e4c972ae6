package calcitesuggest.driver.catalog;

import calcitesuggest.model.Models;
import calcitesuggest.sheets.TableRegion;
import calcitesuggest.sheets.tidy.SheetStudy;
import calcitesuggest.text.UniqueNames;
import calcitesuggest.udfs.catalog.ReadingCost;
import calcitesuggest.udfs.files.Rereadable;
import calcitesuggest.udfs.function.Parameter;
import calcitesuggest.udfs.next.TidyAdvice;
import calcitesuggest.udfs.sheets.Sheets;
import calcitesuggest.udfs.sheets.TidyFunction;
import calcitesuggest.udfs.sql.Select;
import calcitesuggest.udfs.sql.Sql;
import calcitesuggest.udfs.table.Catalog;
import calcitesuggest.udfs.table.Session;
import calcitesuggest.udfs.table.SqlTable;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Sets;
import java.sql.Connection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.calcite.schema.Table;
import org.apache.calcite.schema.lookup.LikePattern;
import org.apache.calcite.schema.lookup.Lookup;
import org.apache.calcite.schema.lookup.Named;
import org.apache.calcite.sql.SqlNode;
import org.jspecify.annotations.Nullable;

/**
 * {@code tidy_NAME}: the TIDY of each file, and {@code tidy_NAME_A5_E43} for each of a sheet's several tables. All answer
 * to their names, but only those that differ from their files are listed. To learn that means studying the file, so
 * a large file, or one among many, is listed only if its scan gave a warning.
 */
record TidyViews(Connection connection, Function<SqlNode, Table> views) implements Lookup<Table> {
    private static final String PREFIX = "tidy_";
    private static final long MAX_LISTED_BYTES = 4 << 20;
    private static final int MAX_FILES_ALL_STUDIED = 100;
    private static final Pattern WITH_RANGE = Pattern.compile("(?is)(.+)_([A-Z]+\\d+)_([A-Z]+\\d+)");

    @Override
    public @Nullable Table get(String name) {
        Named<Table> found = getIgnoreCase(name);
        return found == null ? null : found.entity();
    }

    @Override
    public @Nullable Named<Table> getIgnoreCase(String name) {
        Session session = Session.of(connection);
        Schemas schemas = new Schemas(session);
        Map<String, Catalog.Entry> files = files(schemas);
        Catalog.Entry whole = files.get(name);
        if (whole != null) {
            return new Named<>(name, view(Map.of(Parameter.TABLE.name(), Sql.literal(schemas.argument(whole)))));
        }
        Matcher part = WITH_RANGE.matcher(name);
        Catalog.Entry sheet = part.matches() ? files.get(part.group(1)) : null;
        // Once a table has grown or moved, its old range would give a wrong total.
        if (sheet == null
                || endings(sheet, session).stream().noneMatch(name.substring(part.end(1))::equalsIgnoreCase)) {
            return null;
        }
        return new Named<>(
                name,
                view(ImmutableMap.of(
                        Parameter.TABLE.name(), Sql.literal(schemas.argument(sheet)),
                        TidyFunction.RANGE.name(), Sql.literal(part.group(2) + ":" + part.group(3)))));
    }

    @Override
    public Set<String> getNames(LikePattern pattern) {
        Session session = Session.of(connection);
        Set<String> names = new LinkedHashSet<>();
        Map<String, Catalog.Entry> files = files(new Schemas(session));
        boolean few = files.size() <= MAX_FILES_ALL_STUDIED;
        ExaminedFiles examined = new ExaminedFiles(session);
        files.forEach((name, file) -> {
            session.checkCancelled();
            Schemas.orIfBroken(
                            () -> (few && isSmall(file)) || (examined.includes(file) && hasWarnings(file))
                                    ? listedEndings(file, session)
                                    : List.<String>of(),
                            failure -> List.<String>of())
                    .forEach(ending -> names.add(name + ending));
        });
        return Sets.filter(names, pattern.matcher()::apply);
    }

    static Map<String, Catalog.Entry> files(Schemas schemas) {
        UniqueNames names = new UniqueNames();
        Map<String, Catalog.Entry> files = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        schemas.storedTables().stream()
                .filter(table -> table.unwrap(ReadingCost.class).isPresent())
                .forEach(file -> files.put(names.claim(PREFIX + String.join("_", file.path())), file));
        return files;
    }

    static boolean isSmall(Catalog.Entry file) {
        return file.unwrap(ReadingCost.class).orElseThrow().bytes() <= MAX_LISTED_BYTES;
    }

    /** Of a title, header levels, totals or notes. A scan finds those in a tenth of the time that a study takes. */
    static boolean hasWarnings(Catalog.Entry file) {
        return file.unwrap(Rereadable.class)
                .filter(read -> !read.reading().warnings().isEmpty())
                .isPresent();
    }

    /** What follows the file's name in the names of its listed views. A warning that points to TIDY always has one. */
    static List<String> listedEndings(Catalog.Entry file, Session session) {
        List<String> studied = isSmall(file) ? endings(file, session) : List.of();
        boolean advised = file.unwrap(Rereadable.class).stream()
                .flatMap(read -> read.warnings().stream())
                .anyMatch(warning -> warning.contains(TidyFunction.SIGNATURE.name()));
        return studied.isEmpty() && advised ? List.of("") : studied;
    }

    private static List<String> endings(Catalog.Entry file, Session session) {
        Models models = session.models();
        SqlTable table = SqlTable.of(file, session);
        return table.sample().memo().get(List.of(TidyViews.class, models), () -> study(table, models));
    }

    private static List<String> study(SqlTable table, Models models) {
        if (TidyAdvice.of(table, models).isEmpty()) {
            return List.of();
        }
        List<TableRegion> tables = SheetStudy.of(Sheets.grid(table), models).tables();
        return tables.size() > 1
                ? tables.stream()
                        .map(each -> "_" + each.range().toString().replace(':', '_'))
                        .toList()
                : List.of("");
    }

    private Table view(Map<String, SqlNode> arguments) {
        return views.apply(Select.all(Sql.tableFunction(TidyFunction.SIGNATURE.name(), arguments))
                .build());
    }
}
