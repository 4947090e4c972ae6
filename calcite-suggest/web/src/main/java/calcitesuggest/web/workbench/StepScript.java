package calcitesuggest.web.workbench;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.Script;
import calcitesuggest.udfs.grammar.Lexer;
import calcitesuggest.udfs.grammar.SqlCreateView;
import calcitesuggest.udfs.sql.ColumnList;
import calcitesuggest.udfs.sql.Select;
import calcitesuggest.udfs.table.Session;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.util.Util;

/**
 * The steps as a script that {@code suggest -f} runs: a view for each, with its title as the comment above it, and then
 * a query of the last. Any script of views and queries can be read back.
 */
final class StepScript {
    private static final int FORMAT = 1;
    private static final String HEADER = "-- Steps from the calcite-suggest workbench, format ";
    private static final Pattern STATED_FORMAT = Pattern.compile(Pattern.quote(HEADER) + "(\\d{1,9})");
    private static final Pattern LAST_COMMENT = Pattern.compile("(?m)^-- *(.*)\\R[ \\t]*\\z");

    private StepScript() {}

    static String write(List<Step> steps) {
        StringBuilder script = new StringBuilder(HEADER + FORMAT + ".\n")
                .append("-- Run them with the --data and --jdbc options that the workbench had:\n")
                .append("--   ./suggest --data DIR -f steps.sql --out result.xlsx\n\n");
        for (Step step : steps) {
            // A title may quote a cell, and a line break would end the comment.
            script.append("-- " + step.title().replaceAll("\\R", " ") + "\n").append(step.definition());
            script.append(Script.of(step.definition() + ";").ended() ? ";\n\n" : "\n;\n\n");
        }
        return script + "SELECT * FROM " + Util.last(steps).name() + ";\n";
    }

    static List<Step> read(String text, Session session) {
        Matcher stated = STATED_FORMAT.matcher(text);
        if (stated.lookingAt() && Integer.parseInt(stated.group(1)) > FORMAT) {
            throw new SuggestException(Code.BAD_FILE, "The script is from a newer release: upgrade.");
        }
        List<Step> steps = new ArrayList<>();
        int done = 0;
        for (String statement : Script.of(text).statements()) {
            int next = startOf(text, done);
            Matcher comment = LAST_COMMENT.matcher(text).region(done, next);
            String title = comment.find() ? comment.group(1).strip() : "";
            done = next + statement.length();
            SqlNode parsed = session.parse(statement);
            if (parsed instanceof SqlCreateView view) {
                String name = ColumnList.quote(view.name());
                steps.add(new Step(name, title.isEmpty() ? name : title, queryOf(statement)));
            } else if (!Lexer.startsQuery(statement)) {
                throw new SuggestException(
                        Code.BAD_SQL, "Only views and queries can be steps, but the script has: " + statement);
            } else if (!showsLast(parsed, steps)) {
                steps.add(new Step("query_" + (steps.size() + 1), title.isEmpty() ? "Query" : title, statement));
            }
        }
        if (steps.isEmpty() || steps.stream().map(Step::name).distinct().count() < steps.size()) {
            throw new SuggestException(
                    Code.BAD_SQL, "A script needs at least one step, and a name of its own for each.");
        }
        return steps;
    }

    private static int startOf(String text, int offset) {
        return Streams.stream(new Lexer(text, offset))
                .filter(token -> !token.text().equals(";"))
                .findFirst()
                .orElseThrow()
                .start();
    }

    /** The query as it was written, with its layout and comments. */
    private static String queryOf(String view) {
        Lexer.Lexeme as = Streams.stream(new Lexer(view, 0))
                .filter(token -> token.text().equalsIgnoreCase("AS"))
                .findFirst()
                .orElseThrow();
        return view.substring(as.end()).strip();
    }

    private static boolean showsLast(SqlNode query, List<Step> steps) {
        return !steps.isEmpty()
                && Select.wholeTable(query)
                        .filter(table -> table.isSimple()
                                && ColumnList.quote(table.getSimple())
                                        .equalsIgnoreCase(Util.last(steps).name()))
                        .isPresent();
    }
}
