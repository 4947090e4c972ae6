package calcitesuggest.web.workbench;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.Sources;
import calcitesuggest.driver.error.Failures;
import calcitesuggest.udfs.sql.ColumnList;
import calcitesuggest.udfs.table.Deadline;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedDeque;

/** Lends connections on which exactly a request's steps are views. Each serves one request at a time. */
final class StepConnections implements AutoCloseable {
    private final Sources sources;
    private final Deque<Lent> idle = new ConcurrentLinkedDeque<>();

    @FunctionalInterface
    interface Work<T> {
        T on(Connection connection) throws IOException, SQLException;
    }

    private record Lent(Connection connection, List<Step> views) {}

    StepConnections(Sources sources) {
        this.sources = sources;
    }

    /** A step that is broken, as after a change to its file, fails only the work that reads it. */
    <T> T with(List<Step> steps, Work<T> work) throws IOException, SQLException {
        Lent lent = idle.pollFirst();
        if (lent == null) {
            lent = new Lent(sources.connect(), new ArrayList<>());
        }
        Map<Step, SuggestException> broken = new LinkedHashMap<>();
        try {
            define(lent, steps, broken);
            return work.on(lent.connection());
        } catch (SQLException | RuntimeException e) {
            // Work that is cut off fails in many ways.
            Deadline.current().check();
            throw blame(Failures.plain(e), broken);
        } finally {
            idle.addFirst(lent);
        }
    }

    private static void define(Lent lent, List<Step> steps, Map<Step, SuggestException> broken) throws SQLException {
        List<Step> views = lent.views();
        try (Statement statement = lent.connection().createStatement()) {
            while (views.size() > steps.size() || !views.equals(steps.subList(0, views.size()))) {
                statement.execute("DROP VIEW " + views.get(views.size() - 1).name());
                views.remove(views.size() - 1);
            }
            for (Step step : steps.subList(views.size(), steps.size())) {
                try {
                    statement.execute(step.definition());
                    views.add(step);
                } catch (SQLException | RuntimeException e) {
                    broken.put(step, blame(Failures.plain(e), broken));
                }
            }
        }
    }

    /** A broken step is an unknown table to what reads it, which would hide the cause. */
    private static SuggestException blame(SuggestException failure, Map<Step, SuggestException> broken) {
        return broken.entrySet().stream()
                .filter(step -> failure.code() == Code.UNKNOWN_TABLE
                        && String.valueOf(failure.getMessage())
                                .contains("'"
                                        + ColumnList.parse(step.getKey().name()).get(0) + "'"))
                .findFirst()
                .map(step -> new SuggestException(
                        step.getValue().code(),
                        "In " + step.getKey().name() + ": " + step.getValue().getMessage(),
                        step.getValue()))
                .orElse(failure);
    }

    @Override
    public void close() throws SQLException {
        for (Lent lent : idle) {
            lent.connection().close();
        }
        sources.close();
    }
}
