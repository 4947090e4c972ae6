package calcitesuggest.web.workbench;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.Settings;
import calcitesuggest.driver.Sources;
import calcitesuggest.driver.error.Failures;
import calcitesuggest.driver.files.base.WatchedStream;
import calcitesuggest.grid.CellRange;
import calcitesuggest.sheets.tidy.SheetStudy;
import calcitesuggest.udfs.sheets.Sheets;
import calcitesuggest.udfs.table.Deadline;
import calcitesuggest.udfs.table.Session;
import calcitesuggest.web.page.Call;
import calcitesuggest.web.page.Page;
import calcitesuggest.web.schema.Diagram;
import calcitesuggest.web.sheet.SheetView;
import com.google.common.base.Strings;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;

/** The workbench's page and its calls. */
public final class Workbench implements AutoCloseable {
    public static final Page PAGE = new Page(
            "Workbench",
            "workbench/page.js",
            List.of(
                    "tabulator.css",
                    "codemirror.css",
                    "frame/frame.css",
                    "frame/sheet.css",
                    "schema/schema.css",
                    "workbench/page.css",
                    "workbench/grid.css",
                    "workbench/previews/previews.css"));

    private static final int SHEET_ROWS = 150;
    private static final int SHEET_COLUMNS = 36;
    private static final int REMEMBERED_JOBS = 10_000;

    private final StepConnections connections;

    /** Whether each job is cancelled. A cancel may arrive before its job. */
    private final LoadingCache<String, AtomicBoolean> cancelled =
            CacheBuilder.newBuilder().maximumSize(REMEMBERED_JOBS).build(CacheLoader.from(job -> new AtomicBoolean()));

    /** Work on the data, which can be cancelled by the name that the page gave it. */
    private interface Request {
        String job();

        List<Step> steps();
    }

    private record Query(String job, List<Step> steps, String sql) implements Request {}

    private record Export(String job, List<Step> steps, String sql, Results.Format format) implements Request {}

    private record Named(String job, List<Step> steps, String name) implements Request {}

    private record Cells(String job, List<Step> steps, String name, List<String> ranges) implements Request {}

    private record Search(String job, List<Step> steps, String name, String value, List<String> clues)
            implements Request {}

    private record Save(List<Step> steps) {}

    private record Cancel(String job) {}

    @FunctionalInterface
    private interface Work<T> {
        Object on(Connection connection, T request) throws IOException, SQLException;
    }

    /** Bad settings fail here. */
    public Workbench(Settings settings) throws SQLException {
        connections = new StepConnections(Sources.interactive(settings));
    }

    public Map<String, Call<?>> calls() {
        return ImmutableMap.<String, Call<?>>builder()
                .put("query", job(Query.class, (on, query) -> Results.read(on, query.sql())))
                .put("download", job(Export.class, (on, export) -> Results.download(on, export.sql(), export.format())))
                .put("shape", job(Query.class, (on, query) -> QueryShape.of(query.sql(), Session.of(on))))
                .put(
                        "histograms",
                        job(
                                Named.class,
                                (on, table) -> Histograms.of(
                                        Session.of(on).table(table.name()).sample())))
                .put("schema", job(Named.class, (on, schema) -> Diagram.read(on, Strings.emptyToNull(schema.name()))))
                .put("sheet", job(Cells.class, Workbench::sheet))
                .put(
                        "find",
                        job(
                                Search.class,
                                (on, search) -> CellSearch.find(
                                        study(on, search.name()).sheet(), search.value(), search.clues())))
                .put("open", job(Query.class, (on, script) -> StepScript.read(script.sql(), Session.of(on))))
                .put("save", new Call<>(Save.class, save -> StepScript.write(save.steps())))
                .put(
                        "progress",
                        new Call<>(
                                Call.Nothing.class,
                                nothing -> WatchedStream.progress().orElse("")))
                .put(
                        "cancel",
                        new Call<>(
                                Cancel.class,
                                cancel -> cancelled.getUnchecked(cancel.job()).getAndSet(true)))
                .buildOrThrow();
    }

    private <T extends Request> Call<T> job(Class<T> type, Work<T> work) {
        return new Call<>(
                type,
                request -> new Deadline(cancelled.getUnchecked(request.job()), Long.MAX_VALUE).during(() -> {
                    try {
                        return connections.with(request.steps(), connection -> work.on(connection, request));
                    } catch (IOException | SQLException e) {
                        throw Failures.plain(e);
                    }
                }));
    }

    private static Object sheet(Connection connection, Cells cells) {
        List<CellRange> wanted = cells.ranges().stream().map(CellRange::parse).toList();
        if (wanted.stream().anyMatch(range -> range.height() > SHEET_ROWS || range.width() > SHEET_COLUMNS)) {
            throw new SuggestException(Code.LIMIT_EXCEEDED, "That is too much of the sheet to show at once.");
        }
        return SheetView.of(study(connection, cells.name()), SHEET_ROWS, SHEET_COLUMNS, wanted)
                .json();
    }

    private static SheetStudy study(Connection connection, String table) {
        Session session = Session.of(connection);
        return SheetStudy.of(Sheets.grid(session.table(table)), session.models());
    }

    @Override
    public void close() throws SQLException {
        connections.close();
    }
}
