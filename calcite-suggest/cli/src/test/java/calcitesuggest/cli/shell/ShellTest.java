package calcitesuggest.cli.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.cli.Run;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jline.reader.Candidate;
import org.jline.reader.ParsedLine;
import org.jline.reader.Parser;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.DumbTerminal;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShellTest {
    @TempDir
    Path folder;

    private Connection connection;

    @BeforeEach
    void connect() throws SQLException {
        connection = DriverManager.getConnection("jdbc:suggest:data=" + Run.EXAMPLES.resolve("data"));
    }

    @AfterEach
    void close() throws SQLException {
        connection.close();
    }

    private String type(String keys) throws IOException {
        ByteArrayOutputStream screen = new ByteArrayOutputStream();
        try (Terminal terminal =
                new DumbTerminal("test", "dumb", new ByteArrayInputStream(keys.getBytes(UTF_8)), screen, UTF_8)) {
            Shell.run(terminal, folder.resolve("history"), connection, table -> table);
        }
        return screen.toString(UTF_8);
    }

    private List<String> completions(String line) {
        List<Candidate> candidates = new ArrayList<>();
        ParsedLine parsed = new StatementParser(text -> false).parse(line, line.length(), Parser.ParseContext.COMPLETE);
        new NameCompleter(connection).complete(null, parsed, candidates);
        return candidates.stream()
                .map(Candidate::value)
                .filter(name -> name.startsWith(parsed.word()))
                .toList();
    }

    @Test
    void runsStatementsOverSeveralLinesGoesOnAfterAnErrorAndKeepsHistory() throws IOException {
        String screen = type("SELECT * FROM nothing;\nSELECT COUNT(*) AS n\nFROM orders;\nhelp\nquit\n");

        assertThat(screen).containsSubsequence("There is no table 'nothing'", "60", "(1 row)", "SUGGEST_JOIN(t1, t2");
        assertThat(Files.readString(folder.resolve("history"))).contains("SELECT COUNT(*) AS n\\nFROM orders;");
    }

    @Test
    void offersAWayToRunASuggestionAndRunsIt() throws IOException {
        assertThat(type("SELECT * FROM SUGGEST_UNPIVOT(targets);\n\\1\nquit\n"))
                .containsSubsequence("\\1 runs the first suggestion.", "(27 rows)");
    }

    @Test
    void showsSuggestionsAsCardsAndTheFirstRowsOfTheBest() throws IOException {
        assertThat(type("SELECT * FROM SUGGEST_JOIN(orders, customers);\nquit\n"))
                .containsSubsequence(
                        "1. LEFT JOIN on customer_id = id (N:1), giving 60 rows  [score ",
                        "97% of orders",
                        "LEFT JOIN customers AS c",
                        "The first suggestion gives:",
                        "Campus Canteen",
                        "(the first 5 rows of more)");
    }

    @Test
    void showsSharesOfSuggestionsOnlyAsPercentages() throws IOException {
        assertThat(type("SELECT left_match FROM SUGGEST_JOIN(orders, customers);\nSELECT 25e-2 AS left_match;\nquit\n"))
                .containsSubsequence("97%", "0.25")
                .doesNotContain("0.9666");
    }

    @Test
    void pointsToTidyUnderAReport() throws Exception {
        Files.writeString(folder.resolve("report.csv"), "item,amt\na,1\nb,2\nc,4\nTotal,7\n");
        connection.close();
        connection = DriverManager.getConnection("jdbc:suggest:data=" + folder);

        assertThat(type("SELECT * FROM report;\n\\tidy\nquit\n"))
                .containsSubsequence("(4 rows)", "\\tidy runs TIDY", "(3 rows)");
    }

    @Test
    void offersToCleanADirtyTableBeforeAnyOtherStep() throws Exception {
        Files.writeString(
                folder.resolve("visits.csv"), "town,guests\n" + "Bergen,1\nOslo,2\n".repeat(10) + "oslo ,2\n");
        connection.close();
        connection = DriverManager.getConnection("jdbc:suggest:data=" + folder);

        String screen = type("SELECT * FROM visits;\n\\clean\nquit\n");
        assertThat(screen).containsSubsequence("oslo", "(21 rows)", "\\1  CLEAN", "(21 rows)");
        assertThat(screen.substring(screen.lastIndexOf("town  ", screen.lastIndexOf("(21 rows)"))))
                .contains("Oslo")
                .doesNotContain("oslo");
    }

    @Test
    void completesFunctionsTablesAndTheColumnsOfNamedTables() {
        assertThat(completions("SELECT * FROM SUGGEST_J")).containsExactly("SUGGEST_JOIN(");
        assertThat(completions("SELECT * FROM PROFILE(cus")).containsExactly("customers");
        assertThat(completions("SELECT * FROM orders WHERE cus")).containsExactlyInAnyOrder("customers", "customer_id");
    }
}
