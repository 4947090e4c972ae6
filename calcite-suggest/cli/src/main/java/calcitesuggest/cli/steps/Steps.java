package calcitesuggest.cli.steps;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.cli.output.Printer;
import calcitesuggest.cli.output.TablePrinter;
import calcitesuggest.cli.steps.Adviser.Offer;
import calcitesuggest.next.Operator;
import calcitesuggest.udfs.grammar.Lexer;
import calcitesuggest.udfs.next.CleanAdvice;
import calcitesuggest.udfs.registry.FunctionRegistry;
import com.google.common.base.Enums;
import com.google.common.collect.Streams;
import com.google.common.primitives.Ints;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Runs statements, and the backslash commands by which a user picks a next step after a result. A result that gets
 * hints is kept as a view, step1, step2 and so on, so that each step's SQL names the one before it.
 */
public final class Steps {
    public static final String HELP = """
            \\next        the likely next steps after the last result
            \\1, \\2 ...   run that hint, or that row of a SUGGEST_ function
            \\join ...    run the hint of that operator
            \\tidy        tidy the table, where that is offered
            \\save FILE   save the steps to the last result as one script""";

    private static final Pattern COMMAND = Pattern.compile("\\\\(\\w+)\\s*(.*?)\\s*;?");
    private static final int MAX_OFFERS = 100;

    private final Connection connection;
    private final StatementRunner runner;
    private final Adviser adviser;
    private final Duration budget;
    private Optional<LastResult> last = Optional.empty();

    /** The {@code sql_text} of the last result's rows, if it has that column. */
    private List<Optional<String>> suggested = List.of();

    private int views;
    private boolean adviceDue;

    /** Hints that take longer than the budget are left out. */
    public Steps(Connection connection, StatementRunner runner, Duration budget) {
        this.connection = connection;
        this.runner = runner;
        this.budget = budget;
        this.adviser = new Adviser(connection, budget);
    }

    /** Whether the statement or command succeeded. */
    public boolean run(String statement, Printer printer) throws IOException {
        Matcher command = COMMAND.matcher(statement);
        if (!command.matches()) {
            return query(statement, printer);
        }
        try {
            return switch (command.group(1).toLowerCase(Locale.ROOT)) {
                case "next" -> runner.show(result().hintRows(), printer);
                case "tidy" -> query(result().tidy().orElseThrow(() -> notOnOffer("tidy")), printer);
                case "save" -> save(command.group(2));
                default -> query(pick(command.group(1)), printer);
            };
        } catch (RuntimeException e) {
            return runner.fail(e, printer);
        }
    }

    /** Shows the first rows of the best suggestion, if the last result had one and they come within the budget. */
    public void preview(TablePrinter printer) throws IOException {
        Optional<String> best = adviceDue ? suggested.stream().findFirst().flatMap(sql -> sql) : Optional.empty();
        if (best.isPresent()) {
            runner.preview("The first suggestion gives:", best.get(), printer, budget);
        }
    }

    /** What to show beneath the last result, once. */
    public List<String> takeAdvice() {
        boolean due = adviceDue;
        adviceDue = false;
        if (due && !suggested.isEmpty()) {
            return suggested.get(0).isPresent() ? List.of("\\1 runs the first suggestion.") : List.of();
        }
        try {
            return last.filter(result -> due && result.isData())
                    .map(LastResult::advice)
                    .orElse(List.of());
        } catch (RuntimeException e) {
            return List.of(); // advice never fails a query; \next says what is wrong
        }
    }

    private boolean query(String sql, Printer printer) throws IOException {
        List<Optional<String>> offers = new ArrayList<>();
        boolean suggests = Streams.stream(new Lexer(sql, 0))
                .anyMatch(token -> FunctionRegistry.signature(token.text())
                        .filter(function -> function.name().startsWith("SUGGEST_"))
                        .isPresent());
        Printer fitting = suggests ? printer.forSuggestions() : printer;
        boolean succeeded = runner.run(sql, fitting.peekingSqlText(offer -> remember(offer, offers)));
        suggested = succeeded ? offers : suggested;
        last = succeeded ? Optional.of(new LastResult(sql, connection, this::freeName, adviser)) : last;
        adviceDue = succeeded;
        return succeeded;
    }

    private static void remember(Optional<String> offer, List<Optional<String>> offers) {
        if (offers.size() < MAX_OFFERS) {
            offers.add(offer);
        }
    }

    private String freeName() {
        String name = "step" + ++views;
        return adviser.isTaken(name) ? freeName() : name;
    }

    private String pick(String choice) {
        Integer number = Ints.tryParse(choice);
        if (number == null
                && !choice.equalsIgnoreCase(CleanAdvice.OPERATOR)
                && !Enums.getIfPresent(Operator.class, choice.toUpperCase(Locale.ROOT))
                        .isPresent()) {
            throw new SuggestException(Code.BAD_SQL, "There is no command \\" + choice + ". There are:\n" + HELP);
        }
        if (number != null && number >= 1 && number <= suggested.size()) {
            return suggested.get(number - 1).orElseThrow(() -> notOnOffer(choice));
        }
        List<Offer> hints = suggested.isEmpty() ? result().hints() : List.of();
        return IntStream.range(0, hints.size())
                .filter(i ->
                        Objects.equals(number, i + 1) || hints.get(i).operator().equalsIgnoreCase(choice))
                .mapToObj(i -> hints.get(i).sql())
                .findFirst()
                .orElseThrow(() -> notOnOffer(choice));
    }

    private static SuggestException notOnOffer(String choice) {
        return new SuggestException(Code.BAD_ARGUMENT, "No such step is on offer: \\" + choice + ".");
    }

    private boolean save(String file) {
        if (file.isEmpty()) {
            throw new SuggestException(Code.BAD_ARGUMENT, "Name a file, as in \\save steps.sql.");
        }
        try {
            Files.writeString(Path.of(file), result().script(), StandardOpenOption.CREATE_NEW);
            return true;
        } catch (FileAlreadyExistsException e) {
            throw new SuggestException(Code.BAD_FILE, "The file " + file + " exists already: choose another name.", e);
        } catch (IOException e) {
            throw new SuggestException(Code.BAD_FILE, "Cannot write " + file + ": " + e, e);
        }
    }

    private LastResult result() {
        return last.filter(LastResult::isData)
                .orElseThrow(() -> new SuggestException(Code.BAD_SQL, "Run a query on your data first."));
    }
}
